import { startTransition, useEffect, useState } from 'react';
import { painted } from './painted';

/** As `useDeferredValue`, whose render would begin ahead of the frame that it is meant to make way for. */
export function useAfterPaint<Value>(value: Value): Value {
  const [settled, settle] = useState({ value });
  useEffect(() => {
    void painted().then(() => startTransition(() => settle({ value })));
  }, [value]);
  return settled.value;
}

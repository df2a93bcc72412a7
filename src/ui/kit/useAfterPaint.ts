import { startTransition, useEffect, useState } from 'react';
import { nextPaint } from './next-paint';

/**
 * Like `useDeferredValue`, but waits until the next frame is painted. React's own would start rendering before that.
 */
export function useAfterPaint<Value>(value: Value): Value {
  const [settled, settle] = useState({ value });
  useEffect(() => {
    void nextPaint().then(() => startTransition(() => settle({ value })));
  }, [value]);
  return settled.value;
}

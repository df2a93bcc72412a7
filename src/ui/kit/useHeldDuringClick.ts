import { useEffect, useEffectEvent, useState } from 'react';

/**
 * A value that keeps still while a button is being clicked. The press can commit the field before it,
 * and if that moved the button before it was let go, the click would miss.
 */
export function useHeldDuringClick<Value>(value: Value): Value {
  const [held, setHeld] = useState<{ value: Value }>();
  const hold = useEffectEvent(({ button, target }: PointerEvent) => {
    if (button === 0 && target instanceof Element && target.closest('button')) setHeld({ value });
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', (event) => hold(event), options);
    for (const type of ['pointerup', 'pointercancel'])
      window.addEventListener(type, () => setHeld(undefined), options);
    return () => listening.abort();
  }, []);
  return held ? held.value : value;
}

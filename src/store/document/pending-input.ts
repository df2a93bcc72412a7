import { services } from '../services';

/** A form registers how to write the typing that it holds back. Returns the way to unregister. */
export function registerPendingInput(write: () => void): () => void {
  const { pendingInput } = services();
  pendingInput.add(write);
  return () => pendingInput.delete(write);
}

/** Puts all that is typed in forms into the text, before that is exported, or left for other work. */
export function flushPendingInput(): void {
  for (const write of [...services().pendingInput]) write();
}

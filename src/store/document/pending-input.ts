import { services } from '../services';

/** Registers a function that writes a form field's pending text. Returns a function that unregisters it. */
export function registerPendingInput(write: () => void): () => void {
  const { pendingInput } = services();
  pendingInput.add(write);
  return () => pendingInput.delete(write);
}

/** Writes the pending text of all form fields into the template. Call it before exporting or leaving the file. */
export function flushPendingInput(): void {
  for (const write of [...services().pendingInput]) write();
}

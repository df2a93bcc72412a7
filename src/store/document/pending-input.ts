const writers = new Set<() => void>();

/** A form registers how to write the typing that it holds back. Returns the way to unregister. */
export function holdTyping(write: () => void): () => void {
  writers.add(write);
  return () => writers.delete(write);
}

/** Puts all that is typed in forms into the text, before that is exported, or left for other work. */
export function finishTyping(): void {
  for (const write of [...writers]) write();
}

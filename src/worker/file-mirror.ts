interface FileChanges {
  readonly changed: ReadonlyMap<string, string>;
  readonly gone: readonly string[];
}

/** The page's record of the files that a worker has been sent bit by bit, so that its successor can have them all. */
export class FileMirror {
  private readonly files = new Map<string, string>();
  private readonly informed = new WeakSet<object>();

  /** Takes changes in, and returns the number of characters in all the files. */
  note({ changed, gone }: FileChanges): number {
    for (const path of gone) this.files.delete(path);
    for (const [path, text] of changed) this.files.set(path, text);
    return sizeOf(this.files.values());
  }

  /** The request as this worker needs it. */
  to<Request extends FileChanges>(worker: object, request: Request): Request {
    if (this.informed.has(worker)) return request;
    this.informed.add(worker);
    return { ...request, changed: this.files };
  }
}

export function sizeOf(texts: Iterable<string>): number {
  let size = 0;
  for (const text of texts) size += text.length;
  return size;
}

import type { Stack } from './stack';

/** Records who has asked for which file in a tree, so that a change to a file can be traced to the root's resources. */
export class FileReaders {
  /** By the file that was asked for, whether or not it is there. */
  private readonly readers = new Map<
    string,
    { readonly files: Set<string>; readonly resources: Set<string> }
  >();

  get files(): Iterable<string> {
    return this.readers.keys();
  }

  /** Without `resource`, any entry of the stack's template may be the one that asks. */
  add(file: string, { isRoot, nesting }: Stack, resource?: string): void {
    const readers = this.readers.get(file) ?? { files: new Set(), resources: new Set() };
    this.readers.set(file, readers);
    if (isRoot && resource !== undefined) readers.resources.add(resource);
    else readers.files.add(nesting.path);
  }

  /** Returns the root's resources that read any of some files, however deep. Undefined if that may be any of them. */
  resourcesReading(changed: readonly string[], root: string): Set<string> | undefined {
    const [files, resources] = [new Set(changed), new Set<string>()];
    // This also visits the files that are added on the way.
    for (const file of files) {
      const readers = this.readers.get(file);
      if (readers?.files.has(root)) return undefined;
      for (const reader of readers?.files ?? []) files.add(reader);
      for (const resource of readers?.resources ?? []) resources.add(resource);
    }
    return resources;
  }
}

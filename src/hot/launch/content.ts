/** A stack as it is sent to Heat. Every reference to a file is that file's exact key in `files`. */
export interface StackContent {
  readonly template: string;
  readonly files: Readonly<Record<string, string>>;
  /** Keys of `files`, in order. What they set under `parameters` wins over `parameters` here, as in Heat. */
  readonly environments: readonly string[];
  /** A hidden parameter is absent unless it was typed. */
  readonly parameters: Readonly<Record<string, unknown>>;
}

export function fileIn({ files }: StackContent, key: string): string | undefined {
  return Object.hasOwn(files, key) ? files[key] : undefined;
}

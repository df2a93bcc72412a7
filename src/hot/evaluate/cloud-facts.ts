/** What a cloud says that it has. What it did not say is left out, and is never reported as lacking. */
export interface CloudFacts {
  readonly name: string;
  /** The resource types that its Heat offers. */
  readonly types?: readonly string[] | undefined;
  /** By the custom constraint that asks for one of them, such as `nova.flavor`. */
  readonly lists: Readonly<Record<string, CloudList | undefined>>;
}

export interface CloudList {
  /** What messages call one of them. */
  readonly noun: string;
  readonly items: readonly { readonly id: string; readonly name: string }[];
}

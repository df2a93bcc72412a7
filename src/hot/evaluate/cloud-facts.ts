import type { CloudNetworking } from './cloud-networking';

/** What a cloud says that it has. What it did not say is left out, and is never reported as lacking. */
export interface CloudFacts {
  readonly name: string;
  /** The resource types that its Heat offers. */
  readonly types?: readonly string[] | undefined;
  /** By the custom constraint that asks for one of them, such as `nova.flavor`. */
  readonly lists: Readonly<Record<string, CloudList | undefined>>;
  readonly networking?: CloudNetworking | undefined;
}

export interface CloudList {
  /** What messages call one of them. */
  readonly noun: string;
  readonly items: readonly CloudItem[];
  /** Why the cloud did not list them. */
  readonly gap?: string;
}

export interface CloudItem {
  readonly id: string;
  readonly name: string;
  readonly detail?: string;
  /** Set for a flavor. */
  readonly size?: ComputeSize;
}

export interface ComputeSize {
  readonly vcpus: number;
  readonly ramMb: number;
}

export function cloudList(cloud: CloudFacts | undefined, kind: string | undefined): CloudList | undefined {
  return cloud && kind !== undefined && Object.hasOwn(cloud.lists, kind) ? cloud.lists[kind] : undefined;
}

export function lacks({ items, gap }: CloudList, text: string): boolean {
  return gap === undefined && !items.some(({ id, name }) => id === text || name === text);
}

/** Returns the item that has this ID, or else the only one that has this name. */
export function itemNamed<Item extends Pick<CloudItem, 'id' | 'name'>>(
  items: readonly Item[],
  text: string,
): Item | undefined {
  const [first, second] = items.filter(({ name }) => name === text);
  return items.find(({ id }) => id === text) ?? (second ? undefined : first);
}

export interface CloudChoice {
  readonly name: string;
  readonly detail: string;
  /** What to write: the name, or the ID where several have that name, since Heat refuses to choose among them. */
  readonly value: string;
}

export function choicesIn({ items }: CloudList): CloudChoice[] {
  const counts = new Map<string, number>();
  for (const { name } of items) counts.set(name, (counts.get(name) ?? 0) + 1);
  return items.map(({ id, name, detail }) => {
    const isShared = counts.get(name) !== 1;
    return { name, value: isShared ? id : name, detail: [detail, isShared && id].filter(Boolean).join(', ') };
  });
}

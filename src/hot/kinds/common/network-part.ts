/** How a type takes part in the network model. A part knows the type's spelling; hot/network joins what parts declare. */
import type { Value } from '../../evaluate';
import type { PathSegment } from '../../syntax';
import type { Declaration, ThingKind } from './declarations';

/** A resource's properties, or a piece of them, which remembers where it is written. */
export interface Input {
  readonly value: Value | undefined;
  /** False if it is absent, null, zero or empty, as Heat tests it. An unknown value counts as set. */
  readonly isSet: boolean;
  at(step: PathSegment): Input;
  /** Returns a property that is newer than the catalog, and so has no schema to be read by. */
  asWritten(property: string): Input;
  /** Returns this if it is set, and otherwise the other. */
  or(other: Input): Input;
  /** Reads each item of a list. */
  map<T>(read: (item: Input, index: number) => T): Entries<T>;
  /** Returns a value that is written nowhere, such as a service's default, at the place of this one. */
  implied(value: Value | undefined): Input;
  /** Returns a value that is worked out from this one, and so is secret if this one is. */
  derived(value: Value | undefined): Input;
  /** Returns a value that the cloud chooses. Where it names something, equal descriptions name the same thing. */
  chosen(description?: string): Input;
  /** Returns the ID of the resource, or of the thing that it declares with this suffix. */
  ownId(suffix?: string): Input;
}

/** The items of a list that are known. `rest` is the unknown value that may hold more. */
export interface Entries<T> {
  readonly items: readonly T[];
  readonly rest?: Input | undefined;
}

export function entries<T>(...items: T[]): Entries<T> {
  return { items };
}

export function joined<T>(...lists: Entries<T>[]): Entries<T> {
  return { items: lists.flatMap(({ items }) => items), rest: lists.find(({ rest }) => rest)?.rest };
}

/** One step from a thing to another, on the way to what an attribute gives. */
export type Hop =
  /** The thing that the same resource declares with this suffix. */
  | { readonly to: 'part'; readonly suffix: string }
  /** A server's port: the first on a network, or the one that `first_address` reads. */
  | { readonly to: 'port-on'; readonly network: Value }
  | { readonly to: 'port-of-first-address' }
  /** What a port, subnet or floating IP is on, or a router's gateway. */
  | { readonly to: 'network' }
  /** A subnet of a network, or that of a port's fixed IP. */
  | { readonly to: 'subnet'; readonly index: number }
  /** The port of a floating IP or trunk. */
  | { readonly to: 'port' }
  | { readonly to: 'security-group'; readonly index: number }
  | { readonly to: 'load-balancer' | 'pool' };

/** What an attribute that only the cloud can answer stands for. */
export interface AttributeMeaning {
  readonly hops: readonly Hop[];
  readonly gives: 'id' | 'name' | 'address' | 'cidr' | 'gateway';
  /** Which of a port's addresses it gives. The default is the first. */
  readonly index?: number;
  /** Whether that index also counts the port's floating IPs, and where they stand. */
  readonly floating?: 'before' | 'after';
}

/** The path starts with the attribute's name. Undefined if the attribute has no meaning in the network. */
export type AttributeReader = (path: readonly Value[]) => AttributeMeaning | undefined;

/** Returns the meaning of an attribute that reads another thing's fields. */
export function after(hop: Hop, meaning: AttributeMeaning | undefined): AttributeMeaning | undefined {
  return meaning && { ...meaning, hops: [hop, ...meaning.hops] };
}

export function own(gives: AttributeMeaning['gives']): AttributeMeaning {
  return { hops: [], gives };
}

/** Returns a step of an attribute's path as a list index, or NaN. */
export function indexIn(step: Value | undefined): number {
  return typeof step === 'number' || typeof step === 'string' ? Number(step) : Number.NaN;
}

export interface NetworkPart {
  /** Set on the one type whose part also describes things of this kind that are outside the stack. */
  readonly describes?: ThingKind;
  /** Set on a type without a card whose ID is that of a Neutron network, so that it is wired as one. */
  readonly isNetwork?: true;
  /** The resource's own thing comes first, if it has one. */
  declare(properties: Input): Declaration[];
  readonly attribute?: AttributeReader;
}

/** By type. */
export type NetworkParts = Readonly<Record<string, NetworkPart>>;

/** For a type whose service builds servers or stacks that no template shows. */
export const OPAQUE: NetworkPart = { declare: () => [{ kind: 'opaque' }] };

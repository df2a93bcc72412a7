import type { Value, ValueMap } from '../../evaluate';
import type { Holding, PropertiesOf } from './holdings';

/** What an update does to a resource that is in both templates. */
export interface UpdateEffect {
  /** With `reaches-inside` the resource stays, but holds unseen resources that may be replaced. */
  readonly outcome: 'updated' | 'replaced' | 'fails' | 'reaches-inside';
  /** The outcome depends on a value that is not known. */
  readonly isDoubtful?: boolean;
  /** The failure happens only in an update in place, and not if the resource is replaced anyway. */
  readonly onlyInPlace?: true;
  /** The reason for the outcome, as a clause. */
  readonly because?: string;
  /** Anything else that the user should know, as a sentence. */
  readonly note?: string | undefined;
  /** The data that goes although the resource stays, as a sentence. */
  readonly loss?: string;
}

export type Use = 'boot disk' | 'routed subnet';

/** Starts a note on something that stops some updates, and not others. */
export const MAY_FAIL = 'The update may fail';

/** A resource's properties on both sides of an update, with defaults and under today's names. */
export interface PropertyUpdate {
  readonly before: ValueMap;
  readonly after: ValueMap;
  /** Whether two values differ. Undefined if that is not known. */
  differs(before: Value | undefined, after: Value | undefined): boolean | undefined;
  /** The properties of the resource whose ID this is, if it is one of the stack's. */
  propertiesOf(id: Value | undefined, when: 'before' | 'after'): ValueMap | undefined;
  /** Whether a resource of the same template uses it so, both before and after the update. */
  isUsedAs(use: Use): boolean;
}

/** What an inner stack is made from: a template's text, its URL, or the types that Heat generates one with. */
export type InnerStack =
  | { readonly text: Value | undefined }
  | { readonly url: Value | undefined }
  | { readonly types: readonly string[] };

/** What a type's plugin adds to Heat's general rule, which is to replace unless the schema allows an update. */
export interface UpdateRules {
  /** What every update does, even one that changes nothing. */
  always?(after: ValueMap): UpdateEffect | undefined;
  /** What a change to a property does. Undefined leaves it to the schema. */
  onChange?(property: string, edit: PropertyUpdate): UpdateEffect | undefined;
  readonly onMetadata?: UpdateEffect;
  /** What any update in place sets off, as a sentence. */
  whenUpdated?(after: ValueMap): string | undefined;
  /** What it has that no other resource can have meanwhile. Heat creates a replacement while the old one still exists. */
  holds?(values: ValueMap, propertiesOf: PropertiesOf): readonly Holding[];
  /** The networks on which it has an address without naming a subnet, each with that address if it is fixed. */
  addressedOn?(values: ValueMap): readonly { readonly network: Value; readonly address: Value | undefined }[];
  /** The IDs of resources that it uses in a way which limits their updates. */
  uses?(values: ValueMap): Partial<Record<Use, readonly (Value | undefined)[]>>;
  /** What is lost when the resource is deleted or replaced, as a sentence. */
  loss?(values: ValueMap): string | undefined;
  /** What is lost even with `deletion_policy: Snapshot`. */
  lossDespiteSnapshot?(values: ValueMap): string | undefined;
  /** The IDs of other resources that the cloud deletes along with this one. */
  deletesWithIt?(values: ValueMap): readonly Value[];
  /** For a type that makes a stack whose resources are not compared: what that stack is made from. */
  innerStack?(values: ValueMap): InnerStack;
  /** What `deletion_policy: Snapshot` keeps, such as "a backup". */
  readonly savedAs?: string;
  /** The property whose value is the resource's ID. */
  readonly idIs?: string;
  /** Attributes that repeat a property, if that is set. */
  readonly echoes?: Readonly<Record<string, string>>;
  /** For an attribute, the only properties that can change it. An unlisted attribute may change with any. */
  readonly follows?: Readonly<Record<string, readonly string[]>>;
  /** For an attribute, the types of connected resources that can change it too. */
  readonly followsNeighbours?: Readonly<Record<string, readonly string[]>>;
  /** Attributes that are sure to be different after a replacement. */
  readonly unique?: readonly string[];
}

export type UpdateRulesByType = Readonly<Record<string, UpdateRules>>;

/** The note on a resize, by which reports know a reboot. */
export const REBOOTS = 'It is resized, which reboots it.';

export const UPDATED: UpdateEffect = { outcome: 'updated' };
export const REPLACED: UpdateEffect = { outcome: 'replaced' };

/** The effect of a change that Heat's plugin refuses to make in place. */
export function refused(because: string): UpdateEffect {
  return { outcome: 'fails', onlyInPlace: true, because };
}

/** A replacement if a test holds, and a possible one if that is not known. */
export function replacedIf(holds: boolean | undefined, because: string): UpdateEffect | undefined {
  return holds === false ? undefined : { outcome: 'replaced', isDoubtful: holds === undefined, because };
}

/** The rules of a type that only adds what is lost with it. `what` starts the sentence: "Its messages are". */
export const losesOnDelete = (what: string): UpdateRules => ({ loss: () => `${what} lost.` });

export const CLUSTER = losesOnDelete('Its nodes, and everything on them, are');

/** The effect of a change to the property that counts a cluster's nodes. */
export function shrinkEffect(property: string, { before, after }: PropertyUpdate): UpdateEffect | undefined {
  const [old, count] = [before[property], after[property]];
  const isCounted = typeof old === 'number' && typeof count === 'number';
  if (isCounted && count >= old) return undefined;
  return {
    ...UPDATED,
    isDoubtful: !isCounted,
    loss: 'Some of its nodes are deleted, with everything on them.',
  };
}

/** True if any is true, and undefined if that depends on one that is unknown. */
export function anyOf(truths: readonly (boolean | undefined)[]): boolean | undefined {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}

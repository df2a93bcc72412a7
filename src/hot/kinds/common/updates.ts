import type { Value, ValueMap } from '../../evaluate';

/** What an update does to a resource that is in both templates. */
export interface Effect {
  /** With `reaches-inside`, it stays, but holds resources that cannot be seen from here and may be replaced. */
  readonly outcome: 'updated' | 'replaced' | 'fails' | 'reaches-inside';
  /** It hangs on a value that is not known. */
  readonly isDoubtful?: boolean;
  /** A replacement is spared this failure. */
  readonly onlyInPlace?: true;
  /** The rule behind it, as a clause. */
  readonly because?: string;
  /** What else to know, as a sentence. */
  readonly note?: string | undefined;
  /** The data that goes although the resource stays, as a sentence. */
  readonly loss?: string;
}

/** A resource's properties on both sides of an update, with defaults and under today's names. */
export interface Edit {
  readonly before: ValueMap;
  readonly after: ValueMap;
  /** Undefined if that is not known. */
  differs(before: Value | undefined, after: Value | undefined): boolean | undefined;
  /** The properties of the resource whose ID this is, if it is one of the stack's. */
  propertiesOf(id: Value | undefined): ValueMap | undefined;
}

/** Its template's text, the URL from which Heat fetches that, or the types that Heat puts in a template of its own. */
export type InnerStack =
  | { readonly text: Value | undefined }
  | { readonly url: Value | undefined }
  | { readonly types: readonly string[] };

/** What a type's plugin adds to Heat's general rule, which is to replace unless the schema allows an update. */
export interface UpdateRules {
  /** What every update does, even one that changes nothing. */
  always?(after: ValueMap): Effect | undefined;
  /** What a change to a property does. Undefined leaves it to the schema. */
  onChange?(property: string, edit: Edit): Effect | undefined;
  readonly onMetadata?: Effect;
  /** What any update in place sets off, as a sentence. */
  whenUpdated?(after: ValueMap): string | undefined;
  /** Why its successor may not come up, which Heat creates while the old one is still there. */
  clash?(edit: Edit): string | undefined;
  /** What is lost with it, as a sentence. */
  loss?(values: ValueMap): string | undefined;
  /** What is lost with it even under `deletion_policy: Snapshot`. */
  lossDespiteSnapshot?(values: ValueMap): string | undefined;
  /** The IDs of what the cloud deletes along with it. */
  deletesWithIt?(values: ValueMap): readonly Value[];
  /** For a type that makes a stack whose resources are not compared: what that stack is made from. */
  innerStack?(values: ValueMap): InnerStack;
  /** What `deletion_policy: Snapshot` saves it as. */
  readonly savedAs?: string;
  /** The property that serves as its ID. */
  readonly idIs?: string;
  /** Attributes that repeat a property, if that is set. */
  readonly echoes?: Readonly<Record<string, string>>;
  /** Attributes that only these properties can change in place. Any other may follow any property. */
  readonly follows?: Readonly<Record<string, readonly string[]>>;
  /** Attributes that also change with resources of these types that are wired to it. */
  readonly followsNeighbours?: Readonly<Record<string, readonly string[]>>;
  /** Attributes that are sure to be different after a replacement. */
  readonly unique?: readonly string[];
}

export type UpdateRulesByType = Readonly<Record<string, UpdateRules>>;

export const UPDATED: Effect = { outcome: 'updated' };
export const REPLACED: Effect = { outcome: 'replaced' };

/** What a plugin refuses to do to a resource that exists. */
export function refused(because: string): Effect {
  return { outcome: 'fails', onlyInPlace: true, because };
}

/** A replacement if a test holds, and a possible one if that is not known. */
export function replacedIf(holds: boolean | undefined, because: string): Effect | undefined {
  return holds === false ? undefined : { outcome: 'replaced', isDoubtful: holds === undefined, because };
}

/** The rules of a type that only adds what is lost with it. `what` starts the sentence: "Its messages are". */
export function holding(what: string): UpdateRules {
  return { loss: () => `${what} lost.` };
}

export const CLUSTER = holding('Its nodes, and everything on them, are');

/** The effect of a change to the property that counts a cluster's nodes. */
export function ofShrinking(property: string, { before, after }: Edit): Effect | undefined {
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

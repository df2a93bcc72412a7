import { ANY_MEMBER, type Budget, type Value } from '../evaluate';
import type { MemberDefinition, Roster } from '../kinds';
import { LIMITS } from '../limits';
import type { ResourceInstance } from './resource-instance';

type MakeMember = (
  name: string,
  definition: MemberDefinition,
  isCreated: boolean | undefined,
) => ResourceInstance;

/** A chain may list any number of links, but only this many are looked at one by one. */
const MAX_LINKS = 100;

/** The members of a group. Each is made when it is asked for, so the count may be of any size. */
export class Members {
  /** Undefined if it is not known before the stack is created. */
  readonly count: number | undefined;
  /** Heat makes up `random` names, so here those members go by their positions, from 0. */
  readonly naming: Roster['naming'];
  /** The names that `removal_policies` keeps free. */
  readonly removed: readonly string[];
  /** False for a chain, whose members differ in more than their names. */
  readonly isUniform: boolean;
  readonly sizing: Roster['sizing'];
  private readonly made = new Map<string, ResourceInstance | undefined>();
  private listing: { readonly members: readonly ResourceInstance[] | undefined } | undefined;

  constructor(
    readonly roster: Roster,
    private readonly budget: Budget,
    private readonly makeMember: MakeMember,
  ) {
    this.count = roster.count;
    this.naming = roster.naming;
    this.removed = roster.removed;
    this.sizing = roster.sizing;
    this.isUniform = roster.isUniform;
  }

  /** The values that settle the members' names. */
  get size(): Value {
    return this.roster.size;
  }

  /** All the members. Undefined if their number is not known, or if they hold too many resources to list. */
  get listed(): readonly ResourceInstance[] | undefined {
    const { count } = this;
    // Set first, so that a group whose members read the group's own attributes comes to an end.
    if (!this.listing) {
      this.listing = { members: undefined };
      if (count !== undefined && this.isListable(count)) this.listing = { members: this.first(count) };
    }
    return this.listing.members;
  }

  /** One member for each way in which members may differ: a group's first, or every link of a chain. */
  get samples(): ResourceInstance[] {
    return this.isUniform ? [this.at(0) ?? []].flat() : this.first(MAX_LINKS);
  }

  /** Returns the names of the first members. If the count is unknown, these are the names that the group would give. */
  names(most: number): string[] {
    const length = Math.min(this.count ?? most, most);
    return Array.from({ length }, (_, position) => this.roster.nameAt(position) ?? []).flat();
  }

  first(most: number): ResourceInstance[] {
    return this.names(most).flatMap((name) => this.named(name) ?? []);
  }

  /** A numbered member past the count can be looked at too, but its `isCreated` is false. */
  at(position: number): ResourceInstance | undefined {
    const name = this.roster.nameAt(position);
    return name === undefined ? undefined : this.named(name);
  }

  /** As `at`. Undefined for a name that is removed, or that the group never gives. */
  named(name: string): ResourceInstance | undefined {
    if (name === ANY_MEMBER) return this.typical();
    if (!this.made.has(name)) this.made.set(name, this.make(name));
    return this.made.get(name);
  }

  /** Returns a member with an unknown index, so that what holds for it holds for each. Undefined for a chain. */
  typical(name: string = ANY_MEMBER): ResourceInstance | undefined {
    if (!this.made.has(name)) {
      const definition = this.isUniform ? this.roster.define(undefined) : undefined;
      this.made.set(name, definition && this.makeMember(name, definition, true));
    }
    return this.made.get(name);
  }

  private make(name: string): ResourceInstance | undefined {
    const position = this.roster.positionOf(name);
    const definition = position === undefined ? undefined : this.roster.define(name);
    if (position === undefined || !definition) return undefined;
    return this.makeMember(name, definition, this.count === undefined ? undefined : position < this.count);
  }

  private isListable(count: number): boolean {
    const most = LIMITS.resourcesInListedGroup;
    if (count <= 1) return true;
    return (
      count <= most && count * sizeWithContents(this.typical()) <= most && this.budget.admitsResources(count)
    );
  }
}

/** Returns how many resources and members something comes to, itself included. */
function sizeWithContents(resource: ResourceInstance | undefined): number {
  const members = resource?.members;
  if (members?.isUniform) return 1 + (members.listed?.length ?? 1) * sizeWithContents(members.typical());
  const contents = members?.listed ?? resource?.resources() ?? [];
  return contents.reduce((sum, inner) => sum + (inner.isCreated === false ? 0 : sizeWithContents(inner)), 1);
}

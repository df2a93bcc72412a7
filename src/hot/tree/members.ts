import type { MemberDefinition, Roster } from '../kinds';
import type { Branch } from './branch';

type Grow = (name: string, definition: MemberDefinition, isCreated: boolean | undefined) => Branch;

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
  private readonly made = new Map<string, Branch | undefined>();

  constructor(
    private readonly roster: Roster,
    private readonly grow: Grow,
  ) {
    this.count = roster.count;
    this.naming = roster.naming;
    this.removed = roster.removed;
    this.sizing = roster.sizing;
    this.isUniform = roster.isUniform;
  }

  /** The names of the first members. Of an unknown count, those that the group would give. */
  names(most: number): string[] {
    const length = Math.min(this.count ?? most, most);
    return Array.from({ length }, (_, position) => this.roster.nameAt(position) ?? []).flat();
  }

  first(most: number): Branch[] {
    return this.names(most).flatMap((name) => this.named(name) ?? []);
  }

  /** A numbered member past the count can be looked at too, but `isCreated` is false for it. */
  at(position: number): Branch | undefined {
    const name = this.roster.nameAt(position);
    return name === undefined ? undefined : this.named(name);
  }

  /** As `at`. Undefined for a name that is removed, or that the group never gives. */
  named(name: string): Branch | undefined {
    if (!this.made.has(name)) this.made.set(name, this.make(name));
    return this.made.get(name);
  }

  /** One that stands for each of them, with an unknown index. Undefined for a chain, whose members differ. */
  typical(): Branch | undefined {
    const definition = this.isUniform ? this.roster.define(undefined) : undefined;
    return definition && this.grow('*', definition, true);
  }

  private make(name: string): Branch | undefined {
    const position = this.roster.positionOf(name);
    const definition = position === undefined ? undefined : this.roster.define(name);
    if (position === undefined || !definition) return undefined;
    return this.grow(name, definition, this.count === undefined ? undefined : position < this.count);
  }
}

import { entryOf, isValueMap } from '../evaluate';
import { MAX_LISTED, type Membership } from '../kinds/updates';
import { Resource } from './resource';
import type { Side } from './side';
import { ANY_INDEX, ANY_MEMBER, holeFor, select, symbol } from './terms';

/** The members of one group, on one side of the update. */
export class GroupLevel {
  readonly kind = 'group';
  private readonly made = new Map<string, Resource | undefined>();
  private readonly knownNames: ReadonlySet<string> | undefined;
  private isSmall: boolean | undefined;

  constructor(
    readonly side: Side,
    readonly owner: Resource,
    readonly membership: Membership,
    readonly previous: GroupLevel | undefined,
  ) {
    this.knownNames = membership.names && new Set(membership.names);
  }

  /** The members' names, if they are compared one by one. Otherwise `ANY_MEMBER` stands for all of them. */
  get listed(): readonly string[] | undefined {
    const { names } = this.membership;
    if (!names || names.length <= 1) return names;
    this.isSmall ??= names.length * countWithContents(this.resource(ANY_MEMBER)) <= MAX_LISTED;
    return this.isSmall ? names : undefined;
  }

  get names(): readonly string[] {
    return this.listed ?? [ANY_MEMBER];
  }

  /** If the names are not known, any name that the group could give is a member's. */
  resource(name: string): Resource | undefined {
    if (!this.made.has(name)) {
      if (name === ANY_MEMBER) this.made.set(name, this.representative(name));
      else this.made.set(name, this.knownNames?.has(name) === false ? undefined : this.make(name, name));
    }
    return this.made.get(name);
  }

  /** A member whose index is unknown, so that what holds for it holds for every member. */
  representative(label: string): Resource | undefined {
    return this.make(label, undefined);
  }

  private make(label: string, name: string | undefined): Resource | undefined {
    const { roster, metadata, deletionPolicy, size } = this.membership;
    const member = roster.define(name, holeFor(ANY_INDEX));
    if (!member) return undefined;
    const { registry, listedAs, depth, home, written } = this.owner.definition;
    let { properties } = member;
    // The roster knows no server for a name that is not a key of `servers`.
    if (roster.naming === 'key' && isValueMap(properties) && entryOf(size, label) === undefined)
      properties = { ...properties, server: select(size, [name ?? symbol(ANY_INDEX)], null) };
    const settings = { properties, metadata, deletion_policy: deletionPolicy };
    return new Resource(this, {
      name: label,
      type: member.type,
      registry: registry.inside(listedAs),
      listedAs: roster.naming === 'random' ? '' : label,
      depth: depth + 1,
      home,
      condition: true,
      written: [...written, ...member.propertiesPath],
      dropsNulls: roster.naming === 'index' && roster.isUniform,
      setting: (key) => (Object.hasOwn(settings, key) ? settings[key as keyof typeof settings] : undefined),
    });
  }
}

/** How many entries a resource takes in a report, with all that it holds. */
function countWithContents(resource: Resource | undefined): number {
  const contents = resource?.contents;
  if (!contents) return 1;
  if (contents.kind === 'group' && contents.membership.roster.isUniform)
    return 1 + contents.names.length * countWithContents(contents.resource(ANY_MEMBER));
  const names: readonly string[] = contents.names;
  return names.reduce((sum, name) => sum + countWithContents(contents.resource(name)), 1);
}

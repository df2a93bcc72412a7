import { ANY_MEMBER } from '../evaluate';
import type { Membership } from '../kinds/updates';
import type { Members, ResourceInstance } from '../stack';
import { ComparedResource } from './compared-resource';
import type { UpdateSide } from './side';

/** The members of a group on one side of the update, paired with those that the group had. */
export class ComparedGroup {
  readonly kind = 'group';
  private readonly made = new Map<string, ComparedResource | undefined>();

  constructor(
    readonly side: UpdateSide,
    readonly owner: ComparedResource,
    readonly members: Members,
    readonly membership: Membership,
    readonly previous: ComparedGroup | undefined,
  ) {}

  /** Whether the members are compared one by one. Otherwise `ANY_MEMBER` stands for all of them. */
  get isListed(): boolean {
    return this.members.listed !== undefined;
  }

  get names(): readonly string[] {
    return this.members.listed?.map(({ name }) => name) ?? [ANY_MEMBER];
  }

  /** If the count is not known, any name that the group could give is a member's. */
  resource(name: string): ComparedResource | undefined {
    return this.pair(name, () => this.members.named(name));
  }

  /** Returns a member whose index is unknown, under a name of the caller's choice. */
  representative(name: string): ComparedResource | undefined {
    return this.pair(name, () => this.members.typical(name));
  }

  private pair(name: string, find: () => ResourceInstance | undefined): ComparedResource | undefined {
    if (!this.made.has(name)) {
      const member = find();
      this.made.set(
        name,
        member && member.isCreated !== false ? new ComparedResource(this, member) : undefined,
      );
    }
    return this.made.get(name);
  }
}

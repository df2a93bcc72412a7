import type { Fields } from '../../catalog';
import { type Properties, Unknown, type Value } from '../../evaluate';
import { kindOf, type Role, rosterOf } from '../../kinds';
import { checkAcrossProperties, type Verdict } from '../../kinds/checks';
import type { Implementation, Reading } from '../../model';
import type { ResourceInstance, Stack } from '../../stack';
import { at, type Path, samePath } from '../../syntax';
import { type JudgedFault, judgeFaults } from './faults';

/**
 * How closely Heat looks at a resource before it creates anything: `full` in the root template, `light`
 * (names, and rules across properties) in a group or nested template, and `none` if it is off or external.
 */
export type Rigour = 'full' | 'light' | 'none';

/** Groups within groups are cut off here; Heat itself stops at 5 levels. */
const MAX_MEMBER_DEPTH = 8;

/** A resource, or a group's member, as Heat's checks come upon it. */
export class Instance {
  /** The template's resource: this one, or the group that it is a member of. */
  readonly resource: string;
  /** Its name in the stack that holds it. */
  readonly name: string;
  readonly depth: number;
  readonly rigour: Rigour;
  readonly implementation: Implementation;
  /** The built-in type behind its own, after any mapping. */
  readonly builtinType: string | undefined;
  readonly isMember: boolean;
  /** Whether its resource may be created. One that is off often holds dummy values. */
  readonly isActive: boolean;
  readonly role: Role;
  /** What its nested template's file holds, if it has one and that is there. */
  readonly child: Reading | undefined;
  /** Undefined if the type is not known. */
  readonly fields: Fields | undefined;
  /** As they will be. Undefined if the type is not known, or they are unknown as a whole. */
  readonly properties: Properties | undefined;
  /** As Heat's checks see them. */
  readonly rehearsed: Properties | undefined;
  readonly verdict: Verdict | undefined;
  /** Those that Heat checks before it creates a group: the first, or of a chain all. */
  readonly members: readonly Instance[];
  readonly faults: readonly JudgedFault[];

  static of(stack: Stack, name: string): Instance | undefined {
    const branch = stack.resource(name);
    if (!branch?.type) return undefined;
    const body = stack.template.resources.get(name)?.body;
    const isChecked = branch.isCreated && stack.evaluator.resolve(at(body, 'external_id')) === undefined;
    const rigour = !isChecked ? 'none' : stack.isRoot ? 'full' : 'light';
    const isAffordable = !(branch.written instanceof Unknown && stack.tree.budget.isSpent);
    const rehearsed = isAffordable ? stack.validation.resolve(at(body, 'properties')) : new Unknown();
    return new Instance(branch, branch.type, rigour, rehearsed);
  }

  private constructor(
    readonly branch: ResourceInstance,
    readonly type: string,
    rigour: Rigour,
    rehearsed: Value | undefined,
  ) {
    const { implementation, written } = branch;
    this.resource = branch.resource;
    this.name = branch.name;
    this.depth = branch.depth;
    this.implementation = implementation;
    this.builtinType = branch.builtinType;
    this.isMember = branch.isMember;
    const { evaluator, template } = branch.stack;
    this.isActive =
      evaluator.isEnabled(this.resource) &&
      at(template.data, 'resources', this.resource, 'external_id') === undefined;
    this.role = kindOf(this.builtinType).role;
    this.rigour = implementation.kind === 'builtin' && implementation.schema.inert ? 'none' : rigour;
    this.child = implementation.kind === 'template' ? branch.nestedTemplate?.reading : undefined;
    this.fields = branch.fields;
    this.properties = branch.properties;
    this.rehearsed = rehearsed === written ? this.properties : branch.read(rehearsed);
    this.verdict = this.judge(this.rehearsed);
    this.faults = judgeFaults(this, evaluator);
    this.members = this.depth < MAX_MEMBER_DEPTH ? this.findMembers() : [];
  }

  /** What messages call it. */
  get label(): string {
    return this.isMember ? `The member of ${this.resource}` : this.name;
  }

  get path(): Path {
    return this.branch.sourceOf('self');
  }

  get typePath(): Path {
    return this.branch.sourceOf('type');
  }

  /** Where a part of its properties is written; for a part that a function makes, where that call is. */
  pathOf(steps: Path): Path {
    return steps.length > 0 ? this.branch.sourceOf('properties', steps) : this.path;
  }

  /** For a message: text that comes from a part of its properties, or a mask if that may be a secret. */
  quote(text: string, steps: Path): string {
    return this.branch.stack.secrets.quote(text, this.branch.sourceOf('properties', steps));
  }

  /** Whether its nested template is outside the project, so that messages must not tell what is in it. */
  get hasOutsideChild(): boolean {
    const { implementation, branch } = this;
    return implementation.kind === 'template' && branch.stack.tree.isOutside(implementation.file);
  }

  /** Whether a part of its properties stands in the text, rather than coming out of a function. */
  isWritten(steps: Path): boolean {
    const path = this.pathOf(steps);
    return path.at(-1) === steps.at(-1) && !samePath(path, this.pathOf(steps.slice(0, -1)));
  }

  /** Whether Heat's checks work out a top-level property's value. */
  isResolved(property: string): boolean {
    return this.rigour === 'full' || (this.rigour === 'light' && this.verdict?.reads.has(property) === true);
  }

  /** What its type's rules across properties make of these. */
  judge(properties: Properties | undefined): Verdict | undefined {
    const { implementation, stack } = this.branch;
    if (implementation.kind !== 'builtin' || !properties) return undefined;
    return checkAcrossProperties(
      implementation.type,
      implementation.schema,
      properties.values,
      (name) => !this.isMember && stack.hasSibling(this.resource, name),
      (text, steps) => this.quote(text, steps),
    );
  }

  withMembers(): Instance[] {
    if (this.members.length === 0) return [this];
    return [this, ...this.members.flatMap((member) => member.withMembers())];
  }

  private findMembers(): Instance[] {
    const { members } = this.branch;
    // A deployment group is checked as a whole, by its own properties.
    if (!members || this.role === 'deployment-group') return [];
    const seen = rosterOf(this.builtinType ?? '', this.rehearsed?.values ?? {});
    const checked = members.isUniform ? [members.at(0)] : members.first(members.count ?? 0);
    return checked.flatMap((member, position) => {
      if (!member?.type) return [];
      const isAlike = this.rehearsed === this.properties;
      const rehearsed = isAlike ? { properties: member.written } : seen?.define(seen.nameAt(position));
      const rigour = this.rigour !== 'none' && rehearsed && seen?.count !== 0 ? 'light' : 'none';
      return new Instance(member, member.type, rigour, rehearsed ? rehearsed.properties : new Unknown());
    });
  }
}

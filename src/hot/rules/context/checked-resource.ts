import type { FieldSchemas } from '../../catalog';
import { type Properties, Unknown, type Value } from '../../evaluate';
import { kindOf, type Role, rosterOf } from '../../kinds';
import { checkAcrossProperties, type PropertyCheckResult } from '../../kinds/checks';
import type { Implementation, ReadResult } from '../../model';
import type { ResourceInstance, Stack } from '../../stack';
import { at, type Path, samePath } from '../../syntax';
import { type JudgedFault, judgeFaults } from './faults';

/**
 * How closely Heat looks at a resource before it creates anything: `full` in the root template, `light`
 * (names, and rules across properties) in a group or nested template, and `none` if it is off or external.
 */
export type CheckLevel = 'full' | 'light' | 'none';

/** Groups within groups are cut off here; Heat itself stops at 5 levels. */
const MAX_MEMBER_DEPTH = 8;

/** A resource or a group's member, with what Heat's checks find out about it before anything is created. */
export class CheckedResource {
  /** The template's resource: this one, or the group that it is a member of. */
  readonly resource: string;
  /** Its name in the stack that holds it. */
  readonly name: string;
  readonly depth: number;
  readonly checkLevel: CheckLevel;
  readonly implementation: Implementation;
  /** The built-in type behind its own, after any mapping. */
  readonly builtinType: string | undefined;
  readonly isMember: boolean;
  /** Whether its resource may be created. One whose condition is false often holds dummy values. */
  readonly isActive: boolean;
  readonly role: Role;
  /** What its nested template's file holds, if it has one and that is there. */
  readonly child: ReadResult | undefined;
  /** Undefined if the type is not known. */
  readonly fields: FieldSchemas | undefined;
  /** The properties as they will be at creation. Undefined if the type is not known, or they are unknown as a whole. */
  readonly properties: Properties | undefined;
  /** The properties as Heat's checks see them, before any resource exists. */
  readonly validated: Properties | undefined;
  readonly verdict: PropertyCheckResult | undefined;
  /** The members that Heat checks before it creates a group: the first of a group, and all of a chain. */
  readonly members: readonly CheckedResource[];
  readonly faults: readonly JudgedFault[];

  static of(stack: Stack, name: string): CheckedResource | undefined {
    const resolved = stack.resource(name);
    if (!resolved?.type) return undefined;
    const body = stack.template.resources.get(name)?.body;
    const isChecked = resolved.isCreated && stack.evaluator.resolve(at(body, 'external_id')) === undefined;
    const checkLevel = !isChecked ? 'none' : stack.isRoot ? 'full' : 'light';
    const isAffordable = !(resolved.written instanceof Unknown && stack.tree.budget.isSpent);
    const validated = isAffordable ? stack.validation.resolve(at(body, 'properties')) : new Unknown();
    return new CheckedResource(resolved, resolved.type, checkLevel, validated);
  }

  private constructor(
    readonly resolved: ResourceInstance,
    readonly type: string,
    checkLevel: CheckLevel,
    validated: Value | undefined,
  ) {
    const { implementation, written } = resolved;
    this.resource = resolved.resource;
    this.name = resolved.name;
    this.depth = resolved.depth;
    this.implementation = implementation;
    this.builtinType = resolved.builtinType;
    this.isMember = resolved.isMember;
    const { evaluator, template } = resolved.stack;
    this.isActive =
      evaluator.isEnabled(this.resource) &&
      at(template.data, 'resources', this.resource, 'external_id') === undefined;
    this.role = kindOf(this.builtinType).role;
    this.checkLevel = implementation.kind === 'builtin' && implementation.schema.inert ? 'none' : checkLevel;
    this.child = implementation.kind === 'template' ? resolved.nestedTemplate?.reading : undefined;
    this.fields = resolved.fields;
    this.properties = resolved.properties;
    this.validated = validated === written ? this.properties : resolved.read(validated);
    this.verdict = this.judge(this.validated);
    this.faults = judgeFaults(this, evaluator);
    this.members = this.depth < MAX_MEMBER_DEPTH ? this.findMembers() : [];
  }

  /** The name to use for this resource in a message. */
  get label(): string {
    return this.isMember ? `The member of ${this.resource}` : this.name;
  }

  get path(): Path {
    return this.resolved.sourceOf('self');
  }

  get typePath(): Path {
    return this.resolved.sourceOf('type');
  }

  /** Where a part of its properties is written; for a part that a function makes, where that call is. */
  pathOf(steps: Path): Path {
    return steps.length > 0 ? this.resolved.sourceOf('properties', steps) : this.path;
  }

  /** For a message: text that comes from a part of its properties, or a mask if that may be a secret. */
  quote(text: string, steps: Path): string {
    return this.resolved.stack.secrets.quote(text, this.resolved.sourceOf('properties', steps));
  }

  /** Whether its nested template is outside the project, so that messages must not tell what is in it. */
  get hasOutsideChild(): boolean {
    const { implementation, resolved } = this;
    return implementation.kind === 'template' && resolved.stack.tree.isOutside(implementation.file);
  }

  /** Whether a part of its properties stands in the text, rather than coming out of a function. */
  isWritten(steps: Path): boolean {
    const path = this.pathOf(steps);
    return path.at(-1) === steps.at(-1) && !samePath(path, this.pathOf(steps.slice(0, -1)));
  }

  /** Whether Heat's checks work out a top-level property's value. */
  isResolved(property: string): boolean {
    return (
      this.checkLevel === 'full' ||
      (this.checkLevel === 'light' && this.verdict?.reads.has(property) === true)
    );
  }

  /** Applies the type's checks across properties to the given properties. */
  judge(properties: Properties | undefined): PropertyCheckResult | undefined {
    const { implementation, stack } = this.resolved;
    if (implementation.kind !== 'builtin' || !properties) return undefined;
    return checkAcrossProperties(
      implementation.type,
      implementation.schema,
      properties.values,
      (name) => !this.isMember && stack.hasSibling(this.resource, name),
      (text, steps) => this.quote(text, steps),
    );
  }

  withMembers(): CheckedResource[] {
    if (this.members.length === 0) return [this];
    return [this, ...this.members.flatMap((member) => member.withMembers())];
  }

  private findMembers(): CheckedResource[] {
    const { members } = this.resolved;
    // A deployment group is checked as a whole, by its own properties.
    if (!members || this.role === 'deployment-group') return [];
    const seen = rosterOf(this.builtinType ?? '', this.validated?.values ?? {});
    const checked = members.isUniform ? [members.at(0)] : members.first(members.count ?? 0);
    return checked.flatMap((member, position) => {
      if (!member?.type) return [];
      const isAlike = this.validated === this.properties;
      const validated = isAlike ? { properties: member.written } : seen?.define(seen.nameAt(position));
      const checkLevel = this.checkLevel !== 'none' && validated && seen?.count !== 0 ? 'light' : 'none';
      return new CheckedResource(
        member,
        member.type,
        checkLevel,
        validated ? validated.properties : new Unknown(),
      );
    });
  }
}

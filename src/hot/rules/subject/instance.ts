import type { Fields } from '../../catalog';
import {
  isValueMap,
  type Properties,
  parameterSchema,
  readProperties,
  type Stack,
  sizeOf,
  Unknown,
  type Value,
} from '../../evaluate';
import { checkAcrossProperties, checkedMembers, fieldsFor, type Verdict } from '../../kinds/checks';
import {
  hasPlaceholder,
  type Implementation,
  isInclude,
  type Reading,
  type Registry,
  type Template,
} from '../../model';
import { at, type Path, samePath } from '../../syntax';
import { type JudgedFault, judgeFaults } from './faults';

/**
 * How closely Heat looks at a resource before it creates anything: `full` in the root template, `light`
 * (names, and rules across properties) in a group or nested template, and `none` if it is off or external.
 */
export type Rigour = 'full' | 'light' | 'none';

interface Definition {
  /** The template's resource: this one, or the group that it is a member of. */
  readonly resource: string;
  /** Its name in the stack that holds it. */
  readonly name: string;
  readonly type: string;
  readonly rigour: Rigour;
  readonly registry: Registry;
  readonly depth: number;
  /** From the resource, through resolved values. */
  readonly steps: { readonly self: Path; readonly type: Path; readonly properties: Path };
  readonly written: Value | undefined;
  readonly rehearsed: Value | undefined;
}

/** Groups within groups are cut off here; Heat itself stops at 5 levels. */
const MAX_MEMBER_DEPTH = 8;

/** Reading a value, as a share of the cost of building it. */
const READING_COST = 0.5;

/** A resource, or a group's member, with its type looked up and its properties read. */
export class Instance {
  readonly resource: string;
  readonly name: string;
  readonly type: string;
  readonly registry: Registry;
  readonly depth: number;
  readonly rigour: Rigour;
  readonly implementation: Implementation;
  /** What its nested template's file holds, if it has one and that is there. */
  readonly child: Reading | undefined;
  /** Undefined if the type is not known. */
  readonly fields: Fields | undefined;
  /** As they will be. Undefined if the type is not known, or they are unknown as a whole. */
  readonly properties: Properties | undefined;
  /** As Heat's checks see them. */
  readonly rehearsed: Properties | undefined;
  readonly verdict: Verdict | undefined;
  readonly members: readonly Instance[];
  readonly faults: readonly JudgedFault[];

  static of(stack: Stack, name: string): Instance | undefined {
    const { type, body } = stack.template.resources.get(name) ?? {};
    if (!type || hasPlaceholder(type) || isInclude(body)) return undefined;
    const { registry, depth } = stack.nesting;
    const condition = at(body, 'condition');
    const isOn = condition === undefined || stack.evaluator.condition(condition) === true;
    const isChecked = isOn && stack.evaluator.resolve(at(body, 'external_id')) === undefined;
    const written = stack.evaluator.resolve(at(body, 'properties'));
    // One large parameter can be passed to every resource, and each reads it through.
    const isAffordable = stack.tree.budget.affords(sizeOf(written ?? null) * READING_COST);
    return new Instance(stack, {
      resource: name,
      name,
      type,
      rigour: !isChecked ? 'none' : depth === 0 ? 'full' : 'light',
      registry,
      depth,
      steps: { self: [], type: ['type'], properties: ['properties'] },
      written: isAffordable ? written : new Unknown(),
      rehearsed: isAffordable ? stack.rehearsal.resolve(at(body, 'properties')) : new Unknown(),
    });
  }

  private constructor(
    private readonly stack: Stack,
    private readonly definition: Definition,
  ) {
    const { resource, name, type, registry, depth, written, rehearsed } = definition;
    this.resource = resource;
    this.name = name;
    this.type = type;
    this.registry = registry;
    this.depth = depth;
    const implementation = registry.resolve(type, name, stack.nesting.path);
    const builtin = implementation.kind === 'builtin' ? implementation : undefined;
    this.implementation = implementation;
    this.rigour = builtin?.schema.inert ? 'none' : definition.rigour;
    this.child = implementation.kind === 'template' ? stack.readingOf(implementation.file) : undefined;
    if (!builtin) this.fields = this.childFields();
    else if (!builtin.schema.inert) this.fields = fieldsFor(builtin.type, builtin.schema, written);
    this.properties = this.read(written);
    this.rehearsed = rehearsed === written ? this.properties : this.read(rehearsed);
    this.verdict = this.judge(this.rehearsed);
    this.faults = judgeFaults(this, stack.evaluator);
    this.members = builtin && depth < MAX_MEMBER_DEPTH ? this.findMembers(builtin.type) : [];
  }

  /** The built-in type behind its own, after any mapping. */
  get builtinType(): string | undefined {
    return this.implementation.kind === 'builtin' ? this.implementation.type : undefined;
  }

  get isMember(): boolean {
    return this.definition.steps.self.length > 0;
  }

  /** What messages call it. */
  get label(): string {
    return this.isMember ? `The member of ${this.resource}` : this.name;
  }

  get path(): Path {
    return this.source(this.definition.steps.self);
  }

  get typePath(): Path {
    return this.source(this.definition.steps.type);
  }

  /** Where a part of its properties is written; for a part that a function makes, where that call is. */
  pathOf(steps: Path): Path {
    return steps.length > 0 ? this.source([...this.definition.steps.properties, ...steps]) : this.path;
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
    const { implementation, stack } = this;
    if (implementation.kind !== 'builtin' || !properties) return undefined;
    const hasSibling = (name: string): boolean => !this.isMember && stack.template.resources.has(name);
    return checkAcrossProperties(implementation.type, implementation.schema, properties.values, hasSibling);
  }

  withMembers(): Instance[] {
    return [this, ...this.members.flatMap((member) => member.withMembers())];
  }

  private source(steps: Path): Path {
    return this.stack.evaluator.sourceOf(['resources', this.resource], steps);
  }

  private childFields(): Fields | undefined {
    return this.child?.status === 'template' ? fieldsOf(this.child.template, this.stack) : undefined;
  }

  private read(value: Value | undefined): Properties | undefined {
    const map = value ?? {};
    return this.fields && isValueMap(map)
      ? readProperties(this.fields, map, this.stack.tree.launch.today)
      : undefined;
  }

  private findMembers(type: string): Instance[] {
    const real = checkedMembers(type, this.properties?.values ?? {});
    const rehearsed =
      this.rehearsed === this.properties ? real : checkedMembers(type, this.rehearsed?.values ?? {});
    const beneath = (path: Path): Path => [...this.definition.steps.properties, ...path];
    return real.flatMap((member, index) => {
      if (typeof member.type !== 'string' || member.type === '') return [];
      const seen = rehearsed[index];
      return new Instance(this.stack, {
        resource: this.resource,
        name: member.name,
        type: member.type,
        rigour: this.rigour !== 'none' && seen?.exists ? 'light' : 'none',
        registry: this.registry.inside(this.name),
        depth: this.depth + 1,
        steps: {
          self: beneath(member.path),
          type: beneath(member.typePath),
          properties: beneath(member.propertiesPath),
        },
        written: member.properties,
        rehearsed: seen ? seen.properties : new Unknown(),
      });
    });
  }
}

const childFields = new WeakMap<Stack, Map<Template, Fields>>();

function fieldsOf(child: Template, parent: Stack): Fields {
  const known = childFields.get(parent) ?? new Map<Template, Fields>();
  const { defaults } = parent.tree.environment;
  const fields =
    known.get(child) ??
    Object.fromEntries(
      Array.from(child.parameters, ([name, definition]) => [
        name,
        parameterSchema(definition, child.version, defaults.has(name)),
      ]),
    );
  childFields.set(parent, known.set(child, fields));
  return fields;
}

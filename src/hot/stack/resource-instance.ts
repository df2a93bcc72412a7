import type { FieldSchemas } from '../catalog';
import {
  entryOf,
  isValueMap,
  type Properties,
  type ResourcePath,
  readProperties,
  sizeOf,
  Unknown,
  unknownPart,
  type Value,
  type ValueMap,
} from '../evaluate';
import { isGroup, type MemberDefinition, type Roster, rosterOf } from '../kinds';
import { fieldsFor } from '../kinds/checks';
import { asCall, hasPlaceholder, type Implementation, isInclude, type Registry } from '../model';
import { at, isMap, type Path } from '../syntax';
import { Members } from './members';
import { type NestedStack, type NestedTemplate, nestedTemplateOf, openNestedStack } from './nested-stack';
import { fieldsOf } from './passed-values';
import type { Stack } from './stack';

/** The parts of a resource's definition that `sourceOf` can find. */
type DefinitionPart = 'self' | 'type' | 'properties';

interface InstanceDefinition {
  readonly path: ResourcePath;
  readonly resource: string;
  readonly type: Value | undefined;
  readonly isCreated: boolean | undefined;
  readonly registry: Registry;
  readonly listedAs: string;
  readonly depth: number;
  /** Where each part is written, beneath the template's resource. */
  readonly steps: Readonly<Record<DefinitionPart, Path>>;
  readonly member?: { readonly group: ResourceInstance; readonly definition: MemberDefinition };
}

/** What an instance works out when it is first asked. */
interface Lazy {
  isExternal?: boolean | undefined;
  written?: Value | undefined;
  fields?: FieldSchemas | undefined;
  properties?: Properties | undefined;
  members?: Members | undefined;
  nestedTemplate?: NestedTemplate | undefined;
  nested?: NestedStack | undefined;
}

const RESOURCE_STEPS: InstanceDefinition['steps'] = { self: [], type: ['type'], properties: ['properties'] };

const SIZING_PROPERTIES = [
  'count',
  'desired_capacity',
  'min_size',
  'resources',
  'servers',
  'removal_policies',
];

/** The cost of reading a value, as a share of the cost of building it. */
const READING_COST = 0.5;

/** A resource or a group's member, anywhere in a tree of stacks, with its real type and values. */
export class ResourceInstance {
  readonly path: ResourcePath;
  /** Its name in the stack or group that holds it. */
  readonly name: string;
  /** The resource of `stack` that defines it: itself, or the group that it is a member of. */
  readonly resource: string;
  /** Its type as it is written. Undefined if that is absent or not known. */
  readonly type: string | undefined;
  /** By its own condition or its group's count, whatever those above it say. Undefined if that is not known. */
  readonly isCreated: boolean | undefined;
  /** The depth of the stack that holds it. The root's is 0, and a group counts as a level. */
  readonly depth: number;
  readonly implementation: Implementation;
  /** The registry that resolves its type, and the name by which the registry knows it. */
  readonly registry: Registry;
  readonly listedAs: string;
  private readonly lazy: Lazy = {};

  /** Use `Stack.resource`, which makes each instance once. */
  static ofTemplate(stack: Stack, name: string): ResourceInstance {
    const { evaluator, template, nesting } = stack;
    const { type, body } = template.resources.get(name) ?? {};
    const condition = at(body, 'condition');
    return new ResourceInstance(stack, {
      path: [...nesting.owner, name],
      resource: name,
      type: isInclude(body) ? undefined : type,
      isCreated: condition === undefined || evaluator.condition(condition),
      registry: nesting.registry,
      listedAs: name,
      depth: nesting.depth,
      steps: RESOURCE_STEPS,
    });
  }

  private constructor(
    /** The stack in whose template it is written. */
    readonly stack: Stack,
    private readonly definition: InstanceDefinition,
  ) {
    const { path, type, registry, listedAs } = definition;
    this.path = path;
    this.name = path.at(-1) ?? '';
    this.resource = definition.resource;
    this.type = typeof type === 'string' && type !== '' && !hasPlaceholder(type) ? type : undefined;
    this.isCreated = definition.isCreated;
    this.depth = definition.depth;
    this.registry = registry;
    this.listedAs = listedAs;
    this.implementation = this.type
      ? registry.resolve(this.type, listedAs, stack.nesting.path)
      : { kind: 'unknown', type: '' };
  }

  /** The built-in type behind its own, after any mapping. */
  get builtinType(): string | undefined {
    return this.implementation.kind === 'builtin' ? this.implementation.type : undefined;
  }

  /** Heat accepts any properties for it and creates nothing, as for OS::Heat::None. */
  get isInert(): boolean {
    return this.implementation.kind === 'builtin' && this.implementation.schema.inert === true;
  }

  /** It has an `external_id`, so it exists already and Heat creates nothing for it. */
  get isExternal(): boolean {
    return this.once('isExternal', () => Boolean(this.setting('external_id'))) === true;
  }

  /** The group that it is a member of. */
  get group(): ResourceInstance | undefined {
    return this.definition.member?.group;
  }

  get isMember(): boolean {
    return this.group !== undefined;
  }

  /** The group or nested template that holds it. Undefined for a resource of the root. */
  get parent(): ResourceInstance | undefined {
    return this.group ?? this.stack.caller;
  }

  /** Heat leaves out those properties of a ResourceGroup's member that are null. */
  get dropsNulls(): boolean {
    return this.definition.member?.definition.dropsNulls === true;
  }

  /** Its properties with functions resolved and a member's index filled in, but without defaults or conversions. */
  get written(): Value | undefined {
    return this.once('written', () => {
      const value = this.setting('properties');
      // One large parameter can be passed to every resource, and each reads it through.
      const isAffordable =
        this.isMember || this.stack.tree.budget.affords(sizeOf(value ?? null) * READING_COST);
      return isAffordable ? value : new Unknown();
    });
  }

  /** The schemas of its properties. Undefined if its type is not known. */
  get fields(): FieldSchemas | undefined {
    return this.once('fields', () => this.findFields());
  }

  /** As Heat's resource sees them. Undefined if its type is not known, or they are unknown as a whole. */
  get properties(): Properties | undefined {
    return this.once('properties', () => this.read(this.written));
  }

  /** Its properties with types, defaults and today's names. If they are unknown as a whole, each has a term. */
  get values(): ValueMap {
    const { properties, written, fields } = this;
    if (properties) return properties.values;
    if (!(written instanceof Unknown)) return isValueMap(written) ? written : {};
    const names = Object.keys(fields ?? { properties: null }).filter((name) => !fields?.[name]?.renamedTo);
    return Object.fromEntries(names.map((name) => [name, unknownPart(written, name)]));
  }

  /** Undefined if it is no group. */
  get members(): Members | undefined {
    return this.once('members', () => this.findMembers());
  }

  /** The template that it makes a stack of. Undefined if it makes none. */
  get nestedTemplate(): NestedTemplate | undefined {
    return this.once('nestedTemplate', () => nestedTemplateOf(this));
  }

  /** The stack that it makes, or why that cannot be seen. Undefined if it makes none. */
  get nested(): NestedStack | undefined {
    return this.once('nested', () => openNestedStack(this));
  }

  /** Returns a key of its definition, such as `metadata` or `deletion_policy`, with functions resolved. */
  setting(key: string): Value | undefined {
    const { member, resource, type } = this.definition;
    if (key === 'type') return type;
    if (member)
      return key === 'properties' ? member.definition.properties : entryOf(member.definition.settings, key);
    const { evaluator, template } = this.stack;
    return evaluator.resolve(at(template.resources.get(resource)?.body, key));
  }

  /** Returns one of `values` that has no older name. It evaluates no other property if it need not, since one may be a large script. */
  property(name: string): Value | undefined {
    const { evaluator, template } = this.stack;
    const written = at(template.resources.get(this.resource)?.body, 'properties');
    // A property called `type` may settle the types of the others, as in OS::Heat::Value.
    const isSeparate =
      !this.isMember &&
      isMap(written) &&
      !asCall(written, template.version) &&
      !Object.hasOwn(written, 'type');
    const schemas =
      this.implementation.kind === 'builtin' ? this.implementation.schema.properties : undefined;
    const value = isSeparate && schemas ? evaluator.resolve(at(written, name)) : undefined;
    if (!schemas || !isSeparate) return entryOf(this.values, name);
    if (value === undefined) return schemas[name]?.default;
    return entryOf(readProperties(schemas, { [name]: value }).values, name);
  }

  /** Returns a member, or a resource of its nested stack. */
  child(name: string): ResourceInstance | undefined {
    return this.members ? this.members.named(name) : this.nested?.stack?.resource(name);
  }

  /** Returns the resources of its nested stack, also those that a condition turns off. */
  resources(): ResourceInstance[] {
    return this.nested?.stack?.resources() ?? [];
  }

  /** Returns where it, its type, or a part of its properties is written. For what a function makes, that is the call. */
  sourceOf(part: DefinitionPart, steps: Path = []): Path {
    const beneath = [...this.definition.steps[part], ...steps];
    return this.stack.evaluator.sourceOf(['resources', this.resource], beneath);
  }

  /** Returns where a part of its definition is written, or would be, without following any function. */
  writtenPath(part: DefinitionPart): Path {
    return ['resources', this.resource, ...this.definition.steps[part]];
  }

  /** Whether a part of its properties is a secret, or is made from one. */
  isSecret(steps: Path): boolean {
    return this.stack.secrets.isAt(this.sourceOf('properties', steps));
  }

  /** The properties that set the number and the names of its members. */
  get sizingProperties(): string[] {
    return SIZING_PROPERTIES.filter((name) => entryOf(this.written, name) !== undefined);
  }

  get hasSecretSize(): boolean {
    return this.sizingProperties.some((name) => this.isSecret([name]));
  }

  /** Reads other values for its properties as its own are read. */
  read(value: Value | undefined): Properties | undefined {
    const map = value ?? {};
    const { fields } = this;
    return fields && isValueMap(map) ? readProperties(fields, map, this.stack.tree.launch.today) : undefined;
  }

  /** Gives undefined while the work is under way, so that a resource that refers to itself comes to an end. */
  private once<Part extends keyof Lazy>(part: Part, work: () => Lazy[Part]): Lazy[Part] {
    if (!(part in this.lazy)) {
      this.lazy[part] = undefined;
      this.lazy[part] = work();
    }
    return this.lazy[part];
  }

  private findFields(): FieldSchemas | undefined {
    const { implementation, stack } = this;
    if (implementation.kind === 'builtin')
      return this.isInert ? undefined : fieldsFor(implementation.type, implementation.schema, this.written);
    const reading = this.nestedTemplate?.reading;
    return reading?.status === 'template' ? fieldsOf(reading.template, stack.tree) : undefined;
  }

  private findMembers(): Members | undefined {
    const type = this.builtinType;
    const fresh = type !== undefined && isGroup(type) ? rosterOf(type, this.values) : undefined;
    if (!fresh) return undefined;
    const roster = this.stack.tree.adjustRoster?.(this, fresh) ?? fresh;
    return new Members(roster, this.stack.tree.budget, (...member) => this.makeMember(roster, ...member));
  }

  private makeMember(
    roster: Roster,
    name: string,
    definition: MemberDefinition,
    isCreated: boolean | undefined,
  ): ResourceInstance {
    const beneath = (steps: Path): Path => [...this.definition.steps.properties, ...steps];
    return new ResourceInstance(this.stack, {
      path: [...this.path, name],
      resource: this.resource,
      type: definition.type,
      isCreated,
      registry: this.registry.inside(this.listedAs),
      listedAs: roster.naming === 'random' ? '' : name,
      depth: this.depth + 1,
      steps: {
        self: beneath(definition.path),
        type: beneath(definition.typePath),
        properties: beneath(definition.propertiesPath),
      },
      member: { group: this, definition },
    });
  }
}

import type { Fields } from '../catalog';
import {
  entryOf,
  isValueMap,
  MAX_STACK_DEPTH,
  type Nesting,
  type Properties,
  readProperties,
  Stack,
  secretDefaults,
  sizeOf,
  Unknown,
  type Value,
  type ValueMap,
} from '../evaluate';
import { isGroup, keyedByMembers, kindOf, type MemberDefinition, type Roster, rosterOf } from '../kinds';
import { fieldsFor } from '../kinds/checks';
import {
  asCall,
  hasPlaceholder,
  type Implementation,
  isInclude,
  type Reading,
  type Registry,
  type Template,
} from '../model';
import { at, type Document, isList, type Path, wordOf } from '../syntax';
import { Members } from './members';
import { asListParameter, fieldsOf, withoutClues } from './passing';

/** The names of the resources and members that lead from the root to a branch: `['workers', '2', 'port']`. */
export type Trail = readonly string[];

/**
 * How values reach a nested stack. The page's previews show a child's values freely, so `discreet` passes secrets
 * as unknown. `verbatim` passes everything, and the clues of an unknown value still speak of the parent.
 */
export type Passing = 'discreet' | 'verbatim';

/** The stack that a nested template comes to, or why there is none. */
export type Nested = { readonly file: string } & (
  | { readonly status: 'stack'; readonly stack: Stack; readonly document: Document }
  | { readonly status: 'missing' | 'unreadable' | 'too-deep'; readonly stack?: undefined }
);

interface Place {
  readonly trail: Trail;
  readonly passing: Passing;
  readonly resource: string;
  readonly type: string | undefined;
  readonly isCreated: boolean | undefined;
  readonly registry: Registry;
  /** The name by which the registry knows it. */
  readonly listedAs: string;
  readonly depth: number;
  readonly steps: { readonly self: Path; readonly type: Path; readonly properties: Path };
  readonly written: () => Value | undefined;
  /** Heat leaves out those properties of a ResourceGroup's member that are null. */
  readonly dropsNulls?: boolean;
}

/** What a branch works out when it is first asked. */
interface Worked {
  written?: Value | undefined;
  fields?: Fields | undefined;
  properties?: Properties | undefined;
  members?: Members | undefined;
  nested?: Nested | undefined;
  roster?: Roster | undefined;
}

const RESOURCE_STEPS: Place['steps'] = { self: [], type: ['type'], properties: ['properties'] };

const SIZING_PROPERTIES = [
  'count',
  'desired_capacity',
  'min_size',
  'resources',
  'servers',
  'removal_policies',
];

/** Reading a value, as a share of the cost of building it. */
const READING_COST = 0.5;

const tops: Record<Passing, WeakMap<Stack, Map<string, Branch>>> = {
  discreet: new WeakMap(),
  verbatim: new WeakMap(),
};

/** A resource or a group's member, anywhere in a tree of stacks, and the way to what it holds. */
export class Branch {
  readonly trail: Trail;
  /** Its name in the stack that holds it. */
  readonly name: string;
  /** The resource of `stack` that defines it: itself, or the group that it is a member of. */
  readonly resource: string;
  /** Undefined if it is absent or not known. */
  readonly type: string | undefined;
  /** By its own condition or its group's count, whatever those above it say. Undefined if that is not known. */
  readonly isCreated: boolean | undefined;
  /** Of the stack that holds it. The root's is 0, and a group counts as a level. */
  readonly depth: number;
  readonly implementation: Implementation;
  /** What its nested template's file holds, if it has one and that is there. */
  readonly reading: Reading | undefined;
  private readonly worked: Worked = {};
  private inner: Map<string, Branch> | undefined;

  /** A resource of a stack, with a trail that starts at that stack. */
  static of(stack: Stack, name: string, passing: Passing = 'discreet'): Branch | undefined {
    const known = tops[passing].get(stack) ?? new Map<string, Branch>();
    tops[passing].set(stack, known);
    return Branch.resourceOf(stack, name, known, [], passing);
  }

  private static resourceOf(
    stack: Stack,
    name: string,
    known: Map<string, Branch>,
    above: Trail,
    passing: Passing,
  ): Branch | undefined {
    const { evaluator, template, nesting, tree } = stack;
    const resource = template.resources.get(name);
    if (!resource || known.has(name)) return known.get(name);
    const { type, body } = resource;
    const condition = at(body, 'condition');
    const branch = new Branch(stack, {
      trail: [...above, name],
      passing,
      resource: name,
      type: hasPlaceholder(type) || isInclude(body) ? undefined : type,
      isCreated: condition === undefined || evaluator.condition(condition),
      registry: nesting.registry,
      listedAs: name,
      depth: nesting.depth,
      steps: RESOURCE_STEPS,
      written() {
        const value = evaluator.resolve(at(body, 'properties'));
        // One large parameter can be passed to every resource, and each reads it through.
        return tree.budget.affords(sizeOf(value ?? null) * READING_COST) ? value : new Unknown();
      },
    });
    known.set(name, branch);
    return branch;
  }

  private constructor(
    /** The stack in whose template it is written. */
    readonly stack: Stack,
    private readonly place: Place,
  ) {
    const { trail, type, registry, listedAs } = place;
    this.trail = trail;
    this.name = trail.at(-1) ?? '';
    this.resource = place.resource;
    this.type = type || undefined;
    this.isCreated = place.isCreated;
    this.depth = place.depth;
    const implementation = type ? registry.resolve(type, listedAs, stack.nesting.path) : undefined;
    this.implementation = implementation ?? { kind: 'unknown', type: '' };
    this.reading = implementation?.kind === 'template' ? stack.readingOf(implementation.file) : undefined;
  }

  /** The built-in type behind its own, after any mapping. */
  get builtinType(): string | undefined {
    return this.implementation.kind === 'builtin' ? this.implementation.type : undefined;
  }

  get isMember(): boolean {
    return this.depth > this.stack.nesting.depth;
  }

  /** Its properties with functions resolved and a member's index filled in, but no defaults or conversions. */
  get written(): Value | undefined {
    return this.once('written', () => this.place.written());
  }

  /** Undefined if the type is not known. */
  get fields(): Fields | undefined {
    return this.once('fields', () => this.findFields());
  }

  /** As Heat's resource sees them. Undefined if the type is not known, or they are unknown as a whole. */
  get properties(): Properties | undefined {
    return this.once('properties', () => this.read(this.written));
  }

  /** Undefined if it is no group. */
  get members(): Members | undefined {
    return this.once('members', () => this.findMembers());
  }

  /** Undefined if its type is no template. */
  get nested(): Nested | undefined {
    return this.once('nested', () =>
      this.implementation.kind === 'template'
        ? this.nestedWith(this.parametersFrom(this.properties))
        : undefined,
    );
  }

  /** A member, or a resource of its nested stack. */
  child(name: string): Branch | undefined {
    const stack = this.nested?.stack;
    if (!stack) return this.members?.named(name);
    this.inner ??= new Map();
    return Branch.resourceOf(stack, name, this.inner, this.trail, this.place.passing);
  }

  /** The resources of its nested stack, also those that a condition turns off. */
  resources(): Branch[] {
    return [...(this.nested?.stack?.template.resources.keys() ?? [])].flatMap(
      (name) => this.child(name) ?? [],
    );
  }

  /** Where it, its type, or a part of its properties is written; for what a function makes, where that call is. */
  sourceOf(part: keyof Place['steps'], steps: Path = []): Path {
    return this.stack.evaluator.sourceOf(['resources', this.resource], [...this.place.steps[part], ...steps]);
  }

  /** Whether a part of its properties is a secret, or made from one. */
  isSecret(steps: Path): boolean {
    return this.stack.secrets.isAt(this.sourceOf('properties', steps));
  }

  /** Whether the number or the names of its members come from a secret. */
  get hasSecretSize(): boolean {
    return [this, this.groupBehind(['servers'])].some((group) =>
      SIZING_PROPERTIES.some((key) => entryOf(group?.written, key) !== undefined && group?.isSecret([key])),
    );
  }

  /** Other values for its properties, read as its own are. */
  read(value: Value | undefined): Properties | undefined {
    const map = value ?? {};
    const { fields } = this;
    return fields && isValueMap(map) ? readProperties(fields, map, this.stack.tree.launch.today) : undefined;
  }

  /** The values that its nested template's parameters get from these properties. Without any, all are unknown. */
  parametersFrom(properties: Properties | undefined, fields: Fields = this.fields ?? {}): ValueMap {
    const { place } = this;
    if (!properties) return Object.fromEntries(Object.keys(fields).map((key) => [key, new Unknown()]));
    const entries = Object.entries(properties.values).flatMap(([key, read]) => {
      if (place.dropsNulls && entryOf(this.written, key) === null) return [];
      const value = fields[key]?.type === 'list' ? asListParameter(read) : read;
      if (place.passing === 'verbatim') return [[key, value]];
      return [[key, this.isMadeFromSecret(key) ? new Unknown() : withoutClues(value)]];
    });
    return Object.fromEntries(entries);
  }

  /** Its nested stack with other values than its own. */
  nestedWith(given: ValueMap, rehearsed: ValueMap = given): Nested | undefined {
    const { implementation, reading, depth } = this;
    if (implementation.kind !== 'template') return undefined;
    const { file } = implementation;
    if (!reading) return { status: 'missing', file };
    if (reading.status !== 'template') return { status: 'unreadable', file };
    // This also ends a template that includes itself, which Heat allows as long as a condition stops it in time.
    if (depth >= MAX_STACK_DEPTH) return { status: 'too-deep', file };
    const nesting = { ...this.within(implementation, given), given, rehearsed };
    const { template, document } = reading;
    return { status: 'stack', file, document, stack: new Stack(template, this.stack.tree, nesting) };
  }

  /** The stack that it would make of another text of its template, such as the one being typed. */
  stackOf(template: Template): Stack | undefined {
    const { implementation, stack } = this;
    if (implementation.kind !== 'template') return undefined;
    const fields = fieldsOf(template, stack.tree);
    const written = this.written ?? {};
    const given = this.parametersFrom(
      isValueMap(written) ? readProperties(fields, written) : undefined,
      fields,
    );
    return new Stack(template, stack.tree, {
      ...this.within(implementation, given),
      given,
      rehearsed: given,
    });
  }

  /** A literal for a hidden parameter needs no discretion, since the nested template knows to hide it. */
  private isMadeFromSecret(property: string): boolean {
    const { secrets, template } = this.stack;
    return secrets.isIn(at(template.data, ...this.sourceOf('properties', [property])));
  }

  private within(
    { file, mapping }: Implementation & { kind: 'template' },
    given: ValueMap,
  ): Omit<Nesting, 'given' | 'rehearsed'> {
    const { registry, listedAs, depth } = this.place;
    return {
      path: file,
      registry: registry.inside(listedAs, mapping),
      depth: depth + 1,
      secrets: Object.keys(given).filter((key) => this.isSecret([key])),
      secretDefaults: secretDefaults(this.stack),
    };
  }

  private get roster(): Roster | undefined {
    return this.once('roster', () => this.findRoster());
  }

  /** While the work is under way it gives undefined, so that what refers to itself comes to an end. */
  private once<Part extends keyof Worked>(part: Part, work: () => Worked[Part]): Worked[Part] {
    if (!(part in this.worked)) {
      this.worked[part] = undefined;
      this.worked[part] = work();
    }
    return this.worked[part];
  }

  private findFields(): Fields | undefined {
    const { implementation, reading, stack } = this;
    if (reading?.status === 'template') return fieldsOf(reading.template, stack.tree);
    if (implementation.kind !== 'builtin' || implementation.schema.inert) return undefined;
    return fieldsFor(implementation.type, implementation.schema, this.written);
  }

  private findMembers(): Members | undefined {
    const { roster } = this;
    return roster && new Members(roster, (...member) => this.member(roster, ...member));
  }

  private findRoster(): Roster | undefined {
    const type = this.builtinType;
    if (type === undefined || !isGroup(type)) return undefined;
    const roster = rosterOf(type, this.properties?.values ?? new Unknown());
    if (roster?.naming !== 'key' || roster.count !== undefined) return roster;
    // Deployments are mostly made for the members of another group, and then take their names.
    const served = this.groupBehind(['servers'])?.roster;
    if (!served) return roster;
    const { count, naming, nameAt, positionOf } = served;
    return { ...roster, count, naming: naming === 'random' ? naming : 'key', nameAt, positionOf };
  }

  /** The group whose members' names are the keys of a property. */
  private groupBehind(steps: Path): Branch | undefined {
    const { template } = this.stack;
    const call = asCall(at(template.data, ...this.sourceOf('properties', steps)), template.version);
    const [name, attribute] = call?.name === 'get_attr' && isList(call.args) ? call.args : [];
    const group = typeof name === 'string' ? Branch.of(this.stack, name, this.place.passing) : undefined;
    const type = group?.builtinType;
    return type && keyedByMembers(type, wordOf(attribute)) ? group : undefined;
  }

  private member(
    roster: Roster,
    name: string,
    member: MemberDefinition,
    isCreated: boolean | undefined,
  ): Branch {
    const { trail, registry, listedAs, depth, steps } = this.place;
    const beneath = (path: Path): Path => [...steps.properties, ...path];
    return new Branch(this.stack, {
      ...this.place,
      trail: [...trail, name],
      type: typeof member.type === 'string' ? member.type : undefined,
      isCreated,
      registry: registry.inside(listedAs),
      listedAs: roster.naming === 'random' ? '' : name,
      depth: depth + 1,
      steps: {
        self: beneath(member.path),
        type: beneath(member.typePath),
        properties: beneath(member.propertiesPath),
      },
      written: () => member.properties,
      dropsNulls: kindOf(this.builtinType).role === 'group',
    });
  }
}

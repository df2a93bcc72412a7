import { type Fields, fieldSchema } from '../catalog';
import {
  entryOf,
  isKnown,
  isValueMap,
  MASK,
  readProperties,
  Unknown,
  type Value,
  type ValueMap,
} from '../evaluate';
import { kindOf } from '../kinds';
import { fieldsFor } from '../kinds/checks';
import { type UpdateRules, updateRulesOf } from '../kinds/updates';
import { asReadByClient, type Implementation, type Registry, type Template } from '../model';
import type { Path } from '../syntax';
import { fieldsOf } from '../tree';
import type { Level, TemplateLevel } from './level';
import { select } from './terms';
import { judge, UNCHANGED, type Verdict } from './verdict';

export interface Definition {
  readonly name: string;
  readonly type: Value | undefined;
  readonly registry: Registry;
  /** The name by which the registry knows it. */
  readonly listedAs: string;
  readonly depth: number;
  /** True, or what its existence hangs on. */
  readonly condition: Value;
  /** The stack in whose template it is written, and where its properties are. */
  readonly home: TemplateLevel;
  readonly written: Path;
  /** What has no bearing on it, but that Heat compares all the same. */
  readonly spelling?: Value;
  /** Heat leaves out those properties of a ResourceGroup's member that are null. */
  readonly dropsNulls?: boolean;
  /** One of its keys, such as `properties` or `metadata`, with functions resolved. */
  setting(key: string): Value | undefined;
}

/** Why what a resource holds cannot be compared. */
export type Closure = 'missing' | 'unreadable' | 'limit' | 'undefined';

/** A resource or a group's member, on one side of the update. Everything is worked out when it is asked for. */
export class Resource {
  readonly name: string;
  /** The same on both sides, and different for every other resource. It is never shown. */
  readonly key: string;
  /** It is written in a file outside the project, of which a report says nothing. */
  readonly isOutside: boolean;
  /** The names that lead to it, with a mask for any that is a secret. */
  readonly trail: readonly string[];
  /** Its name in messages: `workers/2/port`. */
  readonly label: string;
  readonly implementation: Implementation;
  readonly builtinType: string | undefined;
  readonly rules: UpdateRules;
  private readonly memo = new Map<string, unknown>();

  constructor(
    readonly level: Level,
    readonly definition: Definition,
  ) {
    const { name, type, registry, listedAs, home } = definition;
    this.name = name;
    this.key = `${level.owner?.key ?? ''}/${name}`;
    this.isOutside = home.stack.secrets.isOutside;
    const isSecretKey =
      level.kind === 'group' &&
      level.membership.roster.naming === 'key' &&
      level.owner.isSecret([level.membership.sizedBy]);
    this.trail = [...(level.owner?.trail ?? []), this.isOutside || isSecretKey ? MASK : name];
    this.label = this.trail.join('/');
    this.implementation =
      typeof type === 'string' ? registry.resolve(type, listedAs, home.path) : { kind: 'unknown', type: '' };
    this.builtinType = this.implementation.kind === 'builtin' ? this.implementation.type : undefined;
    this.rules = updateRulesOf(this.builtinType);
  }

  /** The resource of the same name that it updates. */
  get previous(): Resource | undefined {
    return this.level.previous?.resource(this.name);
  }

  /** Heat accepts anything for it, and does nothing. */
  get isInert(): boolean {
    return this.implementation.kind === 'builtin' && this.implementation.schema.inert === true;
  }

  setting(key: string): Value | undefined {
    return this.definition.setting(key);
  }

  /** Where a part of its properties is written in its template. */
  sourceOf(steps: Path): Path {
    const { home, written } = this.definition;
    return home.stack.symbolic.sourceOf(written.slice(0, 3), [...written.slice(3), ...steps]);
  }

  /** Whether a part of its properties is a secret, or is made from one. */
  isSecret(steps: Path): boolean {
    return this.definition.home.stack.secrets.isAt(this.sourceOf(steps));
  }

  /** A text that names its type, or the mask if that is a secret. A member's type can come from a function. */
  quoteType(type: string): string {
    const { home, written } = this.definition;
    const source = home.stack.symbolic.sourceOf(written.slice(0, 2), [...written.slice(2, -1), 'type']);
    return home.stack.secrets.isAt(source) ? MASK : type;
  }

  /** Undefined if its type is not known. */
  get fields(): Fields | undefined {
    const { implementation, nestedTemplate, definition } = this;
    if (nestedTemplate) return fieldsOf(nestedTemplate, definition.home.stack.tree);
    if (implementation.kind !== 'builtin') return undefined;
    return fieldsFor(implementation.type, implementation.schema, this.setting('properties'));
  }

  /** Its properties as Heat compares them: converted, with defaults, and under today's names. */
  get values(): ValueMap {
    return this.once('values', {}, () => this.readValues());
  }

  /** One of its values. A group's definition of its member has that member's properties in the same form. */
  meaningOf(property: string): Value | undefined {
    const value = entryOf(this.values, property);
    if (property !== kindOf(this.builtinType).member || !isValueMap(value)) return value;
    const setting = (key: string): Value | undefined => entryOf(value, key);
    const member = new Resource(this.level, { ...this.definition, type: setting('type'), setting });
    return member.builtinType && !member.isInert ? { ...value, properties: member.values } : value;
  }

  /** What the update does to the resource itself, whatever happens inside it. Before the update, nothing. */
  get verdict(): Verdict {
    return this.once('verdict', UNCHANGED, () => (this.level.side.before ? judge(this) : UNCHANGED));
  }

  /** Its nested stack or its members. Undefined if it holds nothing. */
  get inside(): Level | Closure | undefined {
    return this.once('inside', undefined, () => this.level.side.open(this));
  }

  get contents(): Level | undefined {
    return typeof this.inside === 'object' ? this.inside : undefined;
  }

  /** While the work is under way it gives the stand-in, so that what refers to itself comes to an end. */
  private once<T>(key: string, standIn: T, work: () => T): T {
    if (!this.memo.has(key)) this.memo.set(key, standIn).set(key, work());
    return this.memo.get(key) as T;
  }

  /** Undefined if its type is no template, or the file cannot be read. */
  get nestedTemplate(): Template | undefined {
    const { implementation, definition } = this;
    return this.once('template', undefined, () => {
      const reading =
        implementation.kind === 'template' ? definition.home.stack.readingOf(implementation.file) : undefined;
      const sent = reading && asReadByClient(reading);
      return sent?.status === 'template' ? sent.template : undefined;
    });
  }

  private readValues(): ValueMap {
    const { fields } = this;
    const whole = this.setting('properties') ?? {};
    if (whole instanceof Unknown) {
      const names = Object.keys(fields ?? { properties: null }).filter((name) => !fields?.[name]?.renamedTo);
      return Object.fromEntries(names.map((name) => [name, select(whole, [name], null)]));
    }
    const entries = isValueMap(whole) ? Object.entries(whole) : [];
    const written = Object.fromEntries(
      entries.filter(([, value]) => value !== null || !this.definition.dropsNulls),
    );
    if (!fields) return written;

    const { values, faults } = readProperties(fields, written);
    const read = new Map(Object.entries(values));
    // What does not fit the schema comes back as plainly unknown, or not at all, so it is compared as written.
    const unread = faults.flatMap(({ kind, path }) => (kind === 'constraint' ? [] : String(path[0])));
    const converted = Object.keys(written).filter(
      (name) => fields[name]?.converts && !isKnown(written[name] ?? null),
    );
    for (const name of [...unread, ...converted]) {
      const [key, value] = [fieldSchema(fields, name)?.renamedTo ?? name, entryOf(written, name)];
      if (value === undefined) read.delete(key);
      else read.set(key, value);
    }
    // Heat lets the resource's own description stand in for a property of that name.
    const description = this.setting('description');
    if (this.builtinType && fields.description?.updatable && !read.has('description') && description)
      read.set('description', description);
    return Object.fromEntries(read);
  }
}

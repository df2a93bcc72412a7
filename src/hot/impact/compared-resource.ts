import type { FieldSchemas } from '../catalog';
import { entryOf, isValueMap, MASK, type ResourcePath, type Value, type ValueMap } from '../evaluate';
import { kindOf, type Roster } from '../kinds';
import { fieldsFor } from '../kinds/checks';
import { type Membership, membershipOf, type UpdateRules, updateRulesOf } from '../kinds/updates';
import type { Implementation } from '../model';
import type { ResourceInstance } from '../stack';
import { at, type Data, isList, type Path, wordOf } from '../syntax';
import { comparableValues } from './comparable-values';
import type { ComparedGroup } from './compared-group';
import type { ComparedStack } from './compared-stack';
import type { UpdateSide } from './side';
import { judge, UNCHANGED, type UpdateVerdict } from './verdict';

/** What holds resources, on one side of the update. */
export type Container = ComparedStack | ComparedGroup;

/** Why what a resource holds cannot be compared. */
export type WhyClosed = 'missing' | 'unreadable' | 'limit' | 'undefined';

/** A resource or member of the resolved model on one side of the update, paired with the one that it updates. */
export class ComparedResource {
  readonly name: string;
  readonly side: UpdateSide;
  /** The stack in whose template it is written. */
  readonly home: ComparedStack;
  /** It is written in a file outside the project, of which a report says nothing. */
  readonly isOutside: boolean;
  /** Its path, with a mask for any name that is a secret. */
  readonly resourcePath: ResourcePath;
  /** Its name in messages: `workers/2/port`. */
  readonly label: string;
  readonly implementation: Implementation;
  readonly builtinType: string | undefined;
  readonly rules: UpdateRules;
  /** Set once the resolved model has asked for the group's members. */
  membership: Membership | undefined;
  private readonly memo = new Map<string, unknown>();

  constructor(
    readonly container: Container,
    readonly instance: ResourceInstance,
  ) {
    this.name = instance.name;
    this.side = container.side;
    this.home = container.kind === 'stack' ? container : container.owner.home;
    this.isOutside = instance.stack.secrets.isOutside;
    const isSecretName =
      container.kind === 'group' &&
      container.members.naming === 'key' &&
      container.owner.isSecret([container.membership.sizedBy]);
    this.resourcePath = [
      ...(container.owner?.resourcePath ?? []),
      this.isOutside || isSecretName ? MASK : this.name,
    ];
    this.label = this.resourcePath.join('/');
    this.implementation = instance.implementation;
    this.builtinType = instance.builtinType;
    this.rules = updateRulesOf(this.builtinType);
  }

  /** The resource of the same name that it updates. */
  get previous(): ComparedResource | undefined {
    return this.container.previous?.resource(this.name);
  }

  /** True, or a term for what its existence depends on. */
  get condition(): Value {
    return this.instance.stack.evaluator.resolveCondition(this.writtenKey('condition') ?? true);
  }

  /** The parts of its definition that have no bearing on it, but that Heat compares all the same. */
  get spelling(): Value {
    const condition = this.writtenKey('condition');
    const conditionName = typeof condition === 'string' ? condition : condition !== undefined;
    return [this.writtenKey('type') ?? null, this.writtenKey('depends_on') ?? null, conditionName];
  }

  /** Returns a key of its definition, such as `type` or `metadata`, with functions resolved. */
  setting(key: string): Value | undefined {
    if (key !== 'depends_on') return this.instance.setting(key);
    const written = this.writtenKey(key);
    return [...new Set((isList(written) ? written : written ? [written] : []).map(wordOf))].sort();
  }

  /** Whether a part of its properties is a secret, or is made from one. */
  isSecret(steps: Path): boolean {
    return this.instance.isSecret(steps);
  }

  /** Returns a text that names its type, or the mask if that is a secret. A member's type can come from a function. */
  quoteType(type: string): string {
    return this.instance.stack.secrets.isAt(this.instance.sourceOf('type')) ? MASK : type;
  }

  /** Undefined if its type is not known, or its template cannot be read. */
  get fields(): FieldSchemas | undefined {
    const { instance, implementation } = this;
    const isUnreadable = implementation.kind === 'template' && instance.nested?.status === 'unreadable';
    return isUnreadable ? undefined : instance.fields;
  }

  /** Its properties as Heat compares them: converted, with defaults, and under today's names. */
  get values(): ValueMap {
    return this.once('values', {}, () => {
      const { instance } = this;
      const written = instance.setting('properties') ?? {};
      if (!isValueMap(written)) return instance.values;
      const entries = Object.entries(written).filter(([, value]) => value !== null || !instance.dropsNulls);
      const values = comparableValues(instance.fields, Object.fromEntries(entries));
      // Heat lets the resource's own description stand in for a property of that name.
      const description =
        this.builtinType && instance.fields?.description?.updatable && this.setting('description');
      return description && values.description === undefined ? { ...values, description } : values;
    });
  }

  /** Returns one of its values. In a group's definition of its member, the member's properties take the same form. */
  meaningOf(property: string): Value | undefined {
    const value = entryOf(this.values, property);
    if (property !== kindOf(this.builtinType).member || !isValueMap(value)) return value;
    const { registry, listedAs, stack } = this.instance;
    const { type, properties = {} } = value;
    const member =
      typeof type === 'string' ? registry.resolve(type, listedAs, stack.nesting.path) : undefined;
    if (member?.kind !== 'builtin' || member.schema.inert || !isValueMap(properties)) return value;
    return {
      ...value,
      properties: comparableValues(fieldsFor(member.type, member.schema, properties), properties),
    };
  }

  /** What the update does to the resource itself, whatever happens inside it. Before the update, that is nothing. */
  get verdict(): UpdateVerdict {
    return this.once('verdict', UNCHANGED, () => (this.side.before ? judge(this) : UNCHANGED));
  }

  /** Its nested stack or its members, or why they cannot be compared. Undefined if it holds nothing. */
  get inside(): Container | WhyClosed | undefined {
    return this.once('inside', undefined, () => this.side.open(this));
  }

  get contents(): Container | undefined {
    return typeof this.inside === 'object' ? this.inside : undefined;
  }

  /** What it held before the update, unless it is replaced and so starts afresh. */
  get updatedContents(): Container | undefined {
    return this.verdict.identity === 'fresh' ? undefined : this.previous?.contents;
  }

  /** Returns the members that this group has, given those that a new group with its values would have. */
  rosterFrom(fresh: Roster): Roster {
    const old = this.updatedContents;
    const before = old?.kind === 'group' ? old.membership : undefined;
    this.membership = membershipOf(this.builtinType ?? '', this.values, fresh, before);
    const { roster, removedIds } = this.membership;
    return {
      ...roster,
      mayLoseAny: before && this.side.comparer.differs(before.removedIds, removedIds) !== false,
    };
  }

  /** A member has no definition of its own in the template. */
  private writtenKey(key: string): Data | undefined {
    const { stack, resource, isMember } = this.instance;
    return isMember ? undefined : at(stack.template.resources.get(resource)?.body, key);
  }

  /** Gives `standIn` while the work is under way, so that a resource that refers to itself comes to an end. */
  private once<T>(key: string, standIn: T, work: () => T): T {
    if (!this.memo.has(key)) this.memo.set(key, standIn).set(key, work());
    return this.memo.get(key) as T;
  }
}

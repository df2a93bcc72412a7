/** The one walk through the resolved model. It lists what would be created, and what each resource declares. */
import { ANY_MEMBER, type Value } from '../evaluate';
import { type Declaration, networkPartOf } from '../kinds';
import { LIMITS } from '../limits';
import { isUrl, lastPer, oncePer } from '../model';
import { MAX_STACK_DEPTH, type Members, type NestedStack, type ResourceInstance, type Stack } from '../stack';
import { at } from '../syntax';
import { formatNumber } from '../words';
import { derive, doubtIn, HIDDEN, known, mapField, NOT_WORKED_OUT, OUTSIDE, SECRET, unknown } from './fields';
import { PropertyInput, sourceOf } from './inputs';
import type { BuiltResource, Doubt, Field, Gap, Key, NetworkOptions } from './model';
import { doubtAbout, keyOfPath, keyOfResourceIn, missingFile, termsIn } from './terms';

export interface Visit {
  readonly instance: ResourceInstance;
  readonly resource: BuiltResource;
  readonly properties: PropertyInput;
  readonly declarations: readonly Declaration[];
}

/** What a resource takes over from the group or nested template that holds it. */
type Holder = Pick<BuiltResource, 'key' | 'typicalKey' | 'count' | 'mayNotExist'> & {
  /** How many like ones are listed beside it, itself included. */
  readonly copies: number;
  /** The holder has declared what its members build, so they declare nothing. */
  readonly speaksForMembers?: boolean;
};

const ROOT: Holder = { key: '', typicalKey: '', count: known(1), copies: 1 };

const TOO_DEEP = `nests stacks past Heat’s limit of ${MAX_STACK_DEPTH} levels.`;
const TOO_LARGE = 'is past the limit on how much is looked at.';

const placeOf = oncePer((instance: ResourceInstance) => sourceOf(instance));

/** Undefined if the type has no part in the network. */
const declaredBy = lastPer(
  (
    instance: ResourceInstance,
    key: Key,
    type: string,
  ): Pick<Visit, 'properties' | 'declarations'> | undefined => {
    const part = networkPartOf(type);
    if (!part) return undefined;
    const written = PropertyInput.of(instance, key);
    // Heat ignores the properties of a resource that has an `external_id`.
    const properties = instance.isExternal ? written.unseenThing(key, OUTSIDE) : written;
    return { properties, declarations: part.declare(properties) };
  },
);

export class Walk {
  readonly resources = new Map<Key, BuiltResource>();
  /** The resources whose type has a part in the network. */
  readonly visits = new Map<Key, Visit>();
  readonly gaps: Gap[] = [];
  /** The resources that cannot be looked into, with the reason. */
  readonly unseen = new Map<Key, Doubt>();
  /** The resources whose ID or attributes are passed to one of those, which may plug anything into them. */
  readonly passedToUnseen = new Map<Key, Doubt>();
  /** The groups that are seen through their typical member. */
  private readonly summarised = new Set<Key>();
  private readonly gapsSaid = new Set<string>();

  constructor(
    root: Stack,
    private readonly options: NetworkOptions,
  ) {
    for (const instance of root.resources()) this.visit(instance, ROOT, instance.name);
  }

  /** Returns the key of a resource. For one in a group that is not listed, that is the typical member's. */
  keyOf(path: readonly string[]): Key {
    if (this.summarised.size === 0) return keyOfPath(path);
    return path.reduce((key, name) => `${key}/${this.summarised.has(key) ? ANY_MEMBER : name}`);
  }

  private visit(instance: ResourceInstance, holder: Holder, typicalName: string): void {
    if (instance.isCreated === false) return;
    const { type, builtinType, implementation, name } = instance;
    const key = keyOfPath(instance.path);
    const isTypical = holder.typicalKey === holder.key && typicalName === name;
    const members = instance.isExternal ? undefined : instance.members;
    const resource: BuiltResource = {
      key,
      typicalKey: isTypical ? key : `${holder.typicalKey}/${typicalName}`,
      source: placeOf(instance),
      count: holder.count,
      mayNotExist: instance.isCreated ? holder.mayNotExist : this.doubtAboutCondition(instance),
      type,
      builtinType,
      parent: holder === ROOT ? undefined : holder.key,
      members: members && {
        count: this.countOf(instance, members),
        first: members.names(1)[0],
        most: instance.hasSecretSize ? undefined : members.sizing?.most,
      },
    };
    this.resources.set(resource.key, resource);
    if (holder.speaksForMembers) return;
    if (this.resources.size > LIMITS.resourcesInTree && (members || instance.nestedTemplate)) {
      this.addGap(instance, resource, 'too-large', TOO_LARGE);
      return;
    }

    const nested = instance.isExternal ? undefined : instance.nested;
    if (nested) {
      this.visitNested(instance, resource, nested, holder.copies);
      return;
    }
    const isDeclared =
      implementation.kind !== 'template' && this.declare(instance, resource, implementation.type);
    if (members) this.visitMembers(instance, resource, members, { ...holder, speaksForMembers: isDeclared });
    else if (!isDeclared && implementation.kind === 'unknown') {
      const text =
        type === undefined
          ? 'has a type that is not known yet.'
          : `is of type ${type}, which no environment maps.`;
      const doubt: Doubt = { cause: 'function', text: `the type of \`${name}\` is not known` };
      this.addGap(instance, resource, 'unknown-type', text, doubt);
    }
  }

  private declare(instance: ResourceInstance, resource: BuiltResource, type: string): boolean {
    const declared = declaredBy(instance, resource.key, type);
    if (!declared) return false;
    const { properties, declarations } = declared;
    if (declarations[0]?.kind !== 'opaque')
      this.visits.set(resource.key, { instance, resource, properties, declarations });
    else if (!instance.isExternal)
      this.addGap(instance, resource, 'opaque', 'makes resources that the template does not show.');
    return true;
  }

  private visitNested(
    instance: ResourceInstance,
    resource: BuiltResource,
    nested: NestedStack,
    copies: number,
  ): void {
    const { status, file, stack } = nested;
    if (stack?.secrets.isOutside && !this.options.showHidden) {
      const text = `uses ${file}, which is outside the project, so its content is not shown.`;
      this.addGap(instance, resource, 'unreadable-file', text, HIDDEN);
    } else if (stack) {
      const holder = { copies, ...resource };
      for (const inner of stack.resources()) this.visit(inner, holder, inner.name);
    } else if (status === 'missing') {
      const text = `uses ${file}, which is ${isUrl(file) ? 'remote and not fetched' : 'missing'}.`;
      this.addGap(instance, resource, 'missing-file', text, missingFile(file));
    } else if (status === 'unreadable') {
      const doubt: Doubt = { cause: 'file', name: file, text: `correct the file \`${file}\`` };
      this.addGap(
        instance,
        resource,
        'unreadable-file',
        `uses ${file}, which cannot be read as a template.`,
        doubt,
      );
    } else this.addGap(instance, resource, status, status === 'too-deep' ? TOO_DEEP : TOO_LARGE);
  }

  private visitMembers(
    instance: ResourceInstance,
    resource: BuiltResource,
    members: Members,
    outer: Holder,
  ): void {
    const count = resource.members?.count ?? unknown(NOT_WORKED_OUT);
    const holder = { ...resource, copies: outer.copies, speaksForMembers: outer.speaksForMembers === true };
    if (instance.depth >= MAX_STACK_DEPTH) {
      this.addGap(instance, resource, 'too-deep', TOO_DEEP);
      return;
    }
    const size = count.state === 'known' ? count.value : undefined;
    const copies = members.isUniform ? outer.copies * (size ?? 1) : outer.copies;
    const isSmall =
      size !== undefined && (size <= 1 || copies <= (this.options.maxListedMembers ?? Infinity));
    const listed = isSmall || !members.isUniform ? members.listed : undefined;
    if (listed) {
      const each = { ...holder, copies };
      for (const member of listed) this.visit(member, each, members.isUniform ? ANY_MEMBER : member.name);
      if (listed.length === size) return;
    }

    const typical = listed ? undefined : members.typical();
    const doubt = doubtIn(count);
    if (!typical) {
      this.addGap(instance, resource, 'unknown-count', 'has members that are not known yet.', doubt);
      return;
    }
    if (doubt && !holder.speaksForMembers) {
      const text =
        count.state === 'secret'
          ? 'has a count that is hidden.'
          : `has a count that is not known yet: ${doubt.text}.`;
      this.sayGap(resource, 'unknown-count', text);
    } else if (isSmall && this.options.maxListedMembers === undefined) {
      const text = `has more than the limit of ${formatNumber(LIMITS.resourcesInListedGroup)} resources, so its members are not listed.`;
      this.sayGap(resource, 'too-large', text);
    }
    this.summarised.add(resource.key);
    const total = derive(resource.count, (groups) => mapField(count, (each) => groups * each));
    this.visit(typical, { ...holder, count: total, mayNotExist: doubt ?? resource.mayNotExist }, ANY_MEMBER);
  }

  private countOf(instance: ResourceInstance, { count, size, isUniform }: Members): Field<number> {
    if (count === undefined) return unknown(this.doubtAbout(size));
    return isUniform && !this.options.showHidden && instance.hasSecretSize ? SECRET : known(count);
  }

  private doubtAboutCondition({ stack: { template, evaluator }, resource }: ResourceInstance): Doubt {
    const condition = at(template.resources.get(resource)?.body, 'condition');
    return this.doubtAbout(evaluator.resolveCondition(condition ?? null));
  }

  doubtAbout(value: Value | undefined): Doubt {
    return doubtAbout(value, this.unseen);
  }

  private addGap(
    instance: ResourceInstance,
    resource: BuiltResource,
    cause: Gap['cause'],
    text: string,
    doubt: Doubt = NOT_WORKED_OUT,
  ): void {
    this.sayGap(resource, cause, text);
    if (cause === 'opaque') return;
    this.unseen.set(resource.key, doubt);
    for (const term of termsIn(instance.written)) {
      const key = keyOfResourceIn(term);
      if (key !== undefined) this.passedToUnseen.set(key, doubt);
    }
  }

  /** What like members have in common is said once. */
  private sayGap({ key, typicalKey, source }: BuiltResource, cause: Gap['cause'], text: string): void {
    const identity = `${typicalKey} ${text}`;
    if (this.gapsSaid.has(identity)) return;
    this.gapsSaid.add(identity);
    this.gaps.push({ key, source, cause, text: `${key} ${text}` });
  }
}

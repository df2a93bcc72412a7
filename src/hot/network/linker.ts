/** Holds what the resources declare, and reads their inputs as fields and as references to each other. */
import {
  ANY_INDEX,
  type AttributeRead,
  argumentsOf,
  attributeReadBy,
  isKnown,
  isValueList,
  partsOf,
  pythonText,
  resourceWithId,
  termOf,
  Unknown,
  type Value,
} from '../evaluate';
import {
  type Declaration,
  type Entries,
  type Input,
  type JoinDeclaration,
  networkPartFor,
  type ThingDeclaration,
  type ThingKind,
} from '../kinds';
import { isScalar } from '../syntax';
import type { CloudThing } from './cloud-things';
import {
  allKnown,
  CHOSEN_BY_CLOUD,
  derive,
  doubtIn,
  known,
  mapField,
  NOT_WORKED_OUT,
  OUTSIDE,
  required,
  SECRET,
  unknown,
} from './fields';
import { PropertyInput } from './inputs';
import type { Doubt, Field, Key, Link, List, Named, NetworkOptions, Placed, Source } from './model';
import { identityOf, keyOfResourceIn, termsIn } from './terms';
import type { Visit, Walk } from './walk';

type DeclarationsByKind = { [Each in ThingDeclaration | JoinDeclaration as Each['kind']]: Each };
type DeclarationKind = keyof DeclarationsByKind;

/** A declaration with its place. */
export interface Declared<Kind extends DeclarationKind = DeclarationKind> extends Placed {
  readonly declaration: DeclarationsByKind[Kind];
  /** The key of the resource that declares it. */
  readonly resource: Key;
  /** Set if nothing is known of it but what others say. */
  readonly unseen?: Doubt | undefined;
  /** For a thing outside the stack, the name or ID by which the stack knows it. */
  readonly outsideName?: Field<string> | undefined;
}

/** What an ID or attribute leads to: a thing, and the text that it gives if that is no ID or name. */
export interface Target {
  readonly key: Key | undefined;
  readonly text: Field<string>;
}

export type FollowAttribute = (linker: Linker, read: AttributeRead) => Target | undefined;

const ONE = known(1);
const ABSENT = known(null);

/** Calls that give one of several values, or none, so that they name no single thing. */
const UNDECIDED_CALLS = ['if', 'failed', 'missing', 'misfit', 'nothing'];

export class Linker {
  private readonly things = new Map<Key, Declared>();
  private readonly byKind = new Map<DeclarationKind, Declared[]>();
  private readonly names = new Map<ThingKind, Map<string, Declared[]>>();
  /** By kind and by the identity of the value that names them. */
  private readonly outside = new Map<string, Key>();
  /** What `memoised` functions have worked out, by function and subject. */
  readonly results = new Map<unknown, Map<unknown, unknown>>();
  readonly cloudThings = new Map<Key, CloudThing>();
  depth = 0;

  constructor(
    readonly walk: Walk,
    private readonly options: NetworkOptions,
    private readonly followAttribute: FollowAttribute,
    cloudThings: readonly CloudThing[],
  ) {
    const visits = [...walk.visits.values()];
    for (const { instance, resource, declarations } of visits)
      if (!instance.isExternal) this.add(resource, declarations);
    for (const thing of cloudThings) this.addFromCloud(thing);
    for (const visit of visits) if (visit.instance.isExternal) this.addExternal(visit);
  }

  /** The list grows as things outside the stack are met. */
  all<Kind extends DeclarationKind>(kind: Kind): readonly Declared<Kind>[] {
    return this.listOf(kind) as Declared<Kind>[];
  }

  /** Undefined if the key is not that of a thing of this kind. */
  thing<Kind extends ThingKind>(kind: Kind, key: Key | null | undefined): Declared<Kind> | undefined {
    const thing = typeof key === 'string' ? this.things.get(key) : undefined;
    return thing?.declaration.kind === kind ? (thing as Declared<Kind>) : undefined;
  }

  /**
   * Returns the fields that all things have. Spread this last in an object, since V8 adds fields after a leading
   * spread several times more slowly.
   */
  named<Kind extends ThingKind>(kind: Kind, thing: Declared<Kind>): Named<Kind> {
    const { key, typicalKey, source, count, mayNotExist, outsideName } = thing;
    return {
      kind,
      key,
      typicalKey,
      source,
      count,
      mayNotExist,
      isOutside: outsideName !== undefined,
      isUnseen: outsideName !== undefined && thing.unseen !== undefined,
      name: this.nameOf(key),
    };
  }

  nameOf(key: Key): Field<string> {
    const thing = this.things.get(key);
    return thing?.outsideName ?? required(this.text(thing && nameIn(thing)), CHOSEN_BY_CLOUD);
  }

  sourceOf(input: Input): Source {
    return PropertyInput.from(input).source;
  }

  isSecret(input: Input): boolean {
    return !this.options.showHidden && PropertyInput.from(input).isSecret;
  }

  doubtAbout(input: Input): Doubt {
    const { origin, value } = PropertyInput.from(input);
    return origin.is === 'unseen' ? origin.doubt : this.walk.doubtAbout(value);
  }

  /** Null if the input is absent or empty. */
  text(input: Input | undefined): Field<string | null> {
    const value = input?.value;
    if (!input || value === undefined || value === null) return ABSENT;
    if (this.isSecret(input)) return SECRET;
    if (value === '') return ABSENT;
    if (isKnown(value)) return isScalar(value) ? known(pythonText(value)) : unknown(NOT_WORKED_OUT);
    if (!(value instanceof Unknown) || value.clues.optional) return unknown(this.doubtAbout(input));
    // An attribute that only the cloud can answer may still repeat something that the stack has settled.
    const parts = partsOf(value).map((part) => {
      if (typeof part === 'string') return known(part);
      return this.target(new Unknown({ term: part }))?.text ?? unknown(this.doubtAbout(input));
    });
    return mapField(allKnown(parts), (texts) => texts.join(''));
  }

  number(input: Input | undefined): Field<number | null> {
    return derive(this.text(input), (text) => {
      if (text === null) return ABSENT;
      return Number.isFinite(Number(text)) ? known(Number(text)) : unknown(NOT_WORKED_OUT);
    });
  }

  flag(input: Input | undefined): Field<boolean | null> {
    return mapField(this.text(input), (text) => (text === null ? null : /^(true|1)$/i.test(text)));
  }

  texts(input: Input | undefined): Field<string[]> {
    const { items = [], rest } = input?.map((item) => required(this.text(item))) ?? {};
    return rest ? unknown(this.doubtAbout(rest)) : allKnown(items);
  }

  list<From, To>(entries: Entries<From> | undefined, read: (item: From) => To): List<To> {
    return { items: entries?.items.map(read) ?? [], more: entries?.rest && this.doubtAbout(entries.rest) };
  }

  /** Returns what a value leads to, if it is the ID or an attribute of a resource. */
  target(value: Value | undefined): Target | undefined {
    const path = resourceWithId(value);
    if (path) return { key: this.walk.keyOf(path), text: unknown(this.walk.doubtAbout(value)) };
    const read = attributeReadBy(value);
    if (read) return this.followAttribute(this, read);
    // A typical member may pick from a list by its index. All the items may be of one typical member too.
    const [list, index] = argumentsOf('select', value) ?? [];
    if (!isValueList(list) || termOf(index) !== ANY_INDEX) return undefined;
    const [first, last] = [this.target(list[0]), this.target(list.at(-1))];
    return first?.key === last?.key && list.every((item) => this.target(item)?.key === first?.key)
      ? first
      : undefined;
  }

  /** Returns the thing that an input names. Null if it is absent or empty. */
  reference(kind: ThingKind, given: Input | undefined): Field<Key | null> {
    if (!given?.isSet) return ABSENT;
    const input = PropertyInput.from(given);
    const { origin, value = null } = input;
    if (origin.is === 'own-id') return known(origin.key);
    if (origin.is === 'unseen') {
      const { description, doubt } = origin;
      if (description === undefined) return unknown(doubt);
      return known(
        this.outsideThing(
          kind,
          description,
          input,
          unknown({ ...doubt, name: description, text: `it is ${description}` }),
        ),
      );
    }
    const key = this.target(value)?.key;
    if (key !== undefined) return this.thingAt(kind, key, input);

    const identity = identityOf(isKnown(value) ? pythonText(value) : value);
    if (identity === undefined) return unknown(this.doubtAbout(input));
    const [bearer, ...others] = this.bearersOf(kind).get(identity) ?? [];
    if (others.length > 0) return unknown({ cause: 'function', text: 'several resources have that name' });
    if (bearer)
      return this.isSecret(input) && this.nameOf(bearer.key).state !== 'secret' ? SECRET : known(bearer.key);
    if (!this.canNameOutside(value)) return unknown(this.doubtAbout(input));
    return known(this.outsideThing(kind, identity, input, required(this.text(input))));
  }

  /** Whether a value is the name of a thing, though it may not be known. */
  isNamedBy(kind: ThingKind, key: Key, name: Value): boolean {
    const identity = identityOf(name) ?? '';
    return (this.bearersOf(kind).get(identity)?.[0]?.key ?? this.outside.get(`${kind} ${identity}`)) === key;
  }

  /** As `reference`, for one that must be set. */
  needed(kind: ThingKind, input: Input | undefined): Field<Key> {
    return required(this.reference(kind, input));
  }

  /** Returns the things that a list names, each once. */
  links(kind: ThingKind, entries: Entries<Input>): List<Link> {
    const links = new Map<Key, Link>();
    let more = entries.rest && this.doubtAbout(entries.rest);
    for (const input of entries.items) {
      const key = this.reference(kind, input);
      if (key.state !== 'known') more ??= doubtIn(key);
      else if (key.value !== null && !links.has(key.value))
        links.set(key.value, { key: key.value, source: this.sourceOf(input) });
    }
    return { items: [...links.values()], more };
  }

  keys(kind: ThingKind, entries: Entries<Input>): List<Key> {
    const { items, more } = this.links(kind, entries);
    return { items: items.map(({ key }) => key), more };
  }

  private listOf(kind: DeclarationKind): Declared[] {
    if (!this.byKind.has(kind)) this.byKind.set(kind, []);
    return this.byKind.get(kind) ?? [];
  }

  private add(
    resource: Placed,
    declarations: readonly Declaration[],
    unseen?: Doubt,
    outsideName?: Field<string>,
  ): void {
    for (const declaration of declarations) {
      if (declaration.kind === 'opaque' || (unseen && !isThing(declaration))) continue;
      const suffix = (isThing(declaration) && declaration.suffix) || '';
      const declared: Declared = {
        key: resource.key + suffix,
        typicalKey: resource.typicalKey + suffix,
        source: declaration.place && !unseen ? this.sourceOf(declaration.place) : resource.source,
        count: resource.count,
        mayNotExist: resource.mayNotExist,
        declaration,
        resource: resource.key,
        unseen,
        outsideName: outsideName && suffix !== '' ? unknown(OUTSIDE) : outsideName,
      };
      this.listOf(declaration.kind).push(declared);
      if (isThing(declaration)) this.things.set(declared.key, declared);
    }
  }

  private addFromCloud(thing: CloudThing): void {
    const { key, kind, name, namedBy, declarations, isPartlyHidden } = thing;
    this.cloudThings.set(key, thing);
    this.add(thing, declarations, kind === 'network' && isPartlyHidden ? OUTSIDE : undefined, known(name));
    for (const text of namedBy) this.outside.set(`${kind} ${identityOf(text)}`, key);
  }

  /** `get_resource` gives such a resource's `external_id`, so that value is made to name it. */
  private addExternal({ instance, resource, declarations }: Visit): void {
    const id = instance.setting('external_id') ?? null;
    const isSecret =
      !this.options.showHidden && instance.stack.secrets.isAt(instance.sourceOf('self', ['external_id']));
    const name = typeof id === 'string' ? known(id) : unknown(this.walk.doubtAbout(id));
    if (!this.cloudThings.has(resource.key))
      this.add(resource, declarations, OUTSIDE, isSecret ? SECRET : name);
    const identity = `${declarations[0]?.kind} ${identityOf(id)}`;
    for (const secrecy of ['', 'secret '])
      if (!this.outside.has(secrecy + identity)) this.outside.set(secrecy + identity, resource.key);
  }

  /** One resource may declare several things under its one ID. One that cannot be looked into is what it is used as. */
  private thingAt(kind: ThingKind, key: Key, input: PropertyInput): Field<Key> {
    const thing = this.thing(kind, key) ?? this.thing(kind, `${key}:${kind}`);
    if (thing) return known(thing.key);
    const [resource, doubt] = [this.walk.resources.get(key), this.walk.unseen.get(key)];
    // The key may name a resource in a template outside the project.
    if (!resource && this.isSecret(input)) return SECRET;
    if (!resource || !doubt || this.things.has(key))
      return unknown({ cause: 'function', text: `\`${key}\` is no ${kind.replace('-', ' ')}` });
    this.add(resource, networkPartFor(kind)?.declare(input.unseenThing(key, doubt)) ?? [], doubt);
    return known(key);
  }

  private bearersOf(kind: ThingKind): ReadonlyMap<string, readonly Declared[]> {
    let bearers = this.names.get(kind);
    if (bearers) return bearers;
    bearers = new Map();
    for (const thing of this.listOf(kind)) {
      const name = nameIn(thing);
      const identity = name?.isSet && !thing.unseen ? identityOf(name.value ?? null) : undefined;
      if (identity === undefined) continue;
      if (!bearers.has(identity)) bearers.set(identity, []);
      bearers.get(identity)?.push(thing);
    }
    this.names.set(kind, bearers);
    return bearers;
  }

  /** A value that is made from the stack's own resources, in a way that cannot be followed, may name one of them. */
  private canNameOutside(value: Value): boolean {
    return termsIn(value).every((term) => {
      if (term.kind === 'call') return term !== ANY_INDEX && !UNDECIDED_CALLS.includes(term.name);
      const resource = keyOfResourceIn(term);
      return resource === undefined || this.walk.unseen.has(resource);
    });
  }

  private outsideThing(kind: ThingKind, identity: string, input: PropertyInput, name: Field<string>): Key {
    const isSecret = name.state === 'secret';
    const lookUp = `${isSecret ? 'secret ' : ''}${kind} ${identity}`;
    let key = this.outside.get(lookUp);
    if (key !== undefined) return key;
    // Keys leave the worker and are stored with positions, so a secret name must not be part of one.
    key = `outside:${kind}:${isSecret ? `#${this.outside.size}` : identity}`;
    this.outside.set(lookUp, key);
    const declarations = networkPartFor(kind)?.declare(input.unseenThing(key, OUTSIDE)) ?? [];
    this.add({ key, typicalKey: key, source: input.source, count: ONE }, declarations, OUTSIDE, name);
    return key;
  }
}

const JOIN_KINDS: Readonly<Record<JoinDeclaration['kind'], true>> = {
  gateway: true,
  interface: true,
  routes: true,
  association: true,
  forwarding: true,
  attachment: true,
  redirect: true,
};

function isThing(declaration: ThingDeclaration | JoinDeclaration): declaration is ThingDeclaration {
  return !(declaration.kind in JOIN_KINDS);
}

function nameIn({ declaration }: Declared): Input | undefined {
  return isThing(declaration) ? declaration.name : undefined;
}

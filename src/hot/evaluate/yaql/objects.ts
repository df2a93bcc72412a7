/**
 * The Python objects that an expression works on. Their differences show in results: a tuple never equals a list,
 * an iterator is empty the second time, and a set has no order that can be foreseen.
 */
import type { CompiledPattern } from '../pattern';
import { Unknown } from '../value';
import { fail, locatingFailure, Undecided, unsupported } from './errors';
import { nested, spend, spendOnText } from './work';

/** An `int` is a bigint, and a `float` is a finite number. An `Unknown` can be moved about but not looked into. */
export type YaqlValue =
  null | boolean | bigint | number | string | Unknown | Collection | Dict | YaqlPair | Regex | Variables;

/** What yaql calls iterable, which text and maps are not. */
export type Collection = YaqlList | YaqlSet | DictView | Stream | Ordering;

export type Lambda = (...args: YaqlValue[]) => YaqlValue;
export type DictEntry = readonly [key: YaqlValue, value: YaqlValue];

/** Returns a value that is about to be looked into, or gives up if it is unknown. */
export function inspected(value: YaqlValue): Exclude<YaqlValue, Unknown> {
  if (value instanceof Unknown) throw new Undecided();
  return value;
}

export function isCollection(value: YaqlValue): value is Collection {
  return [YaqlList, YaqlSet, DictView, Stream, Ordering].some((type) => value instanceof type);
}

/** Data and most results are tuples. A few functions, such as `split`, give Python's mutable lists. */
export class YaqlList {
  constructor(
    readonly items: readonly YaqlValue[],
    readonly isMutable: boolean,
  ) {
    spend(items.length / 8);
  }

  *[Symbol.iterator](): Iterator<YaqlValue> {
    for (const item of this.items) {
      spend();
      yield item;
    }
  }
}

export function tuple(items: Iterable<YaqlValue>): YaqlList {
  return new YaqlList([...items], false);
}

export function mutableList(items: Iterable<YaqlValue>): YaqlList {
  return new YaqlList([...items], true);
}

interface DictTraits {
  /** A plain `dict`, which unlike yaql's frozen one cannot be a key. */
  readonly isMutable?: boolean;
  /** JavaScript puts keys that look like numbers first, so the order in the template is lost. */
  readonly hasLostOrder?: boolean;
}

export class Dict {
  private readonly byKey = new Map<string, DictEntry>();
  /** Whether a two-argument `if` may leave one of the entries out. */
  private readonly hasOptionalEntry: boolean;

  constructor(
    entries: Iterable<DictEntry>,
    readonly traits: DictTraits = {},
  ) {
    for (const [key, value] of entries) {
      const hash = hashOf(key);
      const earlier = this.byKey.get(hash);
      this.byKey.set(hash, [earlier ? earlier[0] : key, value]);
    }
    this.hasOptionalEntry = this.possibleEntries.some(([, value]) => isOptional(value));
  }

  get(key: YaqlValue): YaqlValue | undefined {
    const value = this.byKey.get(hashOf(key))?.[1];
    if (isOptional(value)) throw new Undecided();
    return value;
  }

  get size(): number {
    if (this.hasOptionalEntry) throw new Undecided();
    return this.byKey.size;
  }

  /** With those that an `if` may leave out. */
  get possibleEntries(): readonly DictEntry[] {
    return [...this.byKey.values()];
  }

  /** For work whose result does not depend on the order. */
  get entries(): readonly DictEntry[] {
    spend(this.size);
    return this.possibleEntries;
  }

  get orderedEntries(): readonly DictEntry[] {
    if (this.traits.hasLostOrder && this.size > 1) unsupported('the order of a map with numbers for keys');
    return this.entries;
  }
}

function isOptional(value: YaqlValue | undefined): boolean {
  return value instanceof Unknown && value.clues.optional === true;
}

/** What `keys()`, `values()` and `items()` give. Those of keys and items count as sets, but keep the map's order. */
export class DictView {
  constructor(
    readonly dict: Dict,
    readonly part: 'keys' | 'values' | 'items',
  ) {}

  /** For work whose result does not depend on the order. */
  get members(): YaqlValue[] {
    return this.dict.entries.map((entry) => this.partOf(entry));
  }

  *[Symbol.iterator](): Iterator<YaqlValue> {
    for (const entry of this.dict.orderedEntries) yield this.partOf(entry);
  }

  private partOf(entry: DictEntry): YaqlValue {
    return this.part === 'items' ? tuple(entry) : entry[this.part === 'keys' ? 0 : 1];
  }
}

export class YaqlSet {
  private readonly byHash = new Map<string, YaqlValue>();

  constructor(members: Iterable<YaqlValue> = []) {
    for (const member of members) this.add(member);
  }

  /** Returns whether the member is new. A set is only added to while it is being built. */
  add(member: YaqlValue): boolean {
    const hash = hashOf(member);
    const isNew = !this.byHash.has(hash);
    if (isNew) this.byHash.set(hash, member);
    return isNew;
  }

  has(member: YaqlValue): boolean {
    return this.byHash.has(hashOf(member));
  }

  get size(): number {
    return this.byHash.size;
  }

  /** For work whose result does not depend on the order. */
  get members(): YaqlValue[] {
    spend(this.size);
    return [...this.byHash.values()];
  }

  *[Symbol.iterator](): Iterator<YaqlValue> {
    if (this.size > 1) unsupported('the order of a set, which differs from one run of Heat to the next');
    yield* this.members;
  }
}

export type SetLike = YaqlSet | DictView;

export function isSetLike(value: YaqlValue | Iterable<YaqlValue>): value is SetLike {
  return value instanceof YaqlSet || (value instanceof DictView && value.part !== 'values');
}

/** A collection's items, for work whose result does not depend on their order. */
export function inAnyOrder(collection: Collection): Iterable<YaqlValue> {
  return isSetLike(collection) ? collection.members : collection;
}

/** A Python iterator: its items are worked out when they are asked for, and only once. */
export class Stream {
  private static made = 0;
  /** Streams that were made before this count must not be read from at present. */
  private static protectedBelow = 0;

  private readonly serial = Stream.made++;
  private readonly source: Iterator<YaqlValue>;

  constructor(
    source: Iterable<YaqlValue>,
    /** Where the call that made the stream stands, for a failure that comes only when the stream is read. */
    public offset?: number,
  ) {
    this.source = source[Symbol.iterator]();
  }

  /** Runs a step that Python repeats an unknown number of times, and gives up if it uses up part of an older stream. */
  static repeatable<Result>(step: () => Result): Result {
    const before = Stream.protectedBelow;
    Stream.protectedBelow = Stream.made;
    try {
      return step();
    } finally {
      Stream.protectedBelow = before;
    }
  }

  /** The iterator has no `return`, so a loop that stops early leaves the remaining items for the next reader. */
  [Symbol.iterator](): Iterator<YaqlValue> {
    return { next: () => this.read() };
  }

  protected read(): IteratorResult<YaqlValue> {
    spend();
    if (this.serial < Stream.protectedBelow) unsupported('a sort whose key uses up an iterator');
    return locatingFailure(this.offset, () => this.source.next());
  }
}

export function stream(generate: () => Iterable<YaqlValue>): Stream {
  return new Stream(generate());
}

/** What `memorize` gives: a stream that every reader gets from its start. */
export class MemorizedStream extends Stream {
  private readonly seen: YaqlValue[] = [];

  override *[Symbol.iterator](): Iterator<YaqlValue> {
    for (let index = 0; ; index++) {
      spend();
      if (index === this.seen.length) {
        if (index > 1000) unsupported('whether this many items fit yaql’s memory quota');
        const next = this.read();
        if (next.done) return;
        this.seen.push(next.value);
      }
      yield this.seen[index] ?? null;
    }
  }
}

export interface SortKey {
  readonly selector: Lambda;
  readonly direction: 1 | -1;
}

/** What `orderBy` gives. It is sorted when it is first read, so that `thenBy` can add keys until then. */
export class Ordering {
  private sorted: YaqlList | undefined;

  constructor(
    readonly keys: SortKey[],
    private readonly sort: (keys: readonly SortKey[]) => YaqlList,
  ) {}

  *[Symbol.iterator](): Iterator<YaqlValue> {
    this.sorted ??= this.sort(this.keys);
    yield* this.sorted;
  }
}

/** `key => value`, as an argument of `dict` or `set`. */
export class YaqlPair {
  constructor(readonly entry: DictEntry) {}
}

export class Regex {
  constructor(readonly pattern: CompiledPattern) {}
}

export type NamedValues = ReadonlyMap<string, YaqlValue>;
export type DefinedFunction = (args: readonly YaqlValue[], named: NamedValues) => YaqlValue;

/** yaql's context: what `$` and `$name` stand for, and the functions of `def`. It is the value that `let` gives. */
export class Variables {
  private readonly values: ReadonlyMap<string, YaqlValue>;
  defined: { readonly name: string; readonly run: DefinedFunction } | undefined;

  /** The positional values are `$1`, `$2` and so on, and `$` is another name for `$1`. */
  constructor(
    private readonly outer: Variables | undefined,
    positional: readonly YaqlValue[],
    named: NamedValues = new Map(),
  ) {
    this.values = new Map([
      ...positional.map((value, index) => [String(index + 1), value] as const),
      ...named,
    ]);
  }

  /** A variable that was never set is null. */
  get(name: string): YaqlValue {
    spend(1 / 8);
    const value = this.values.get(name || '1');
    return value === undefined ? (this.outer?.get(name) ?? null) : value;
  }

  definedFunction(name: string): DefinedFunction | undefined {
    spend(1 / 8);
    return this.defined?.name === name ? this.defined.run : this.outer?.definedFunction(name);
  }
}

/** Text that is the same for just the values that are the same key in a Python `dict`, such as 1, 1.0 and true. */
function hashOf(key: YaqlValue): string {
  const value = inspected(key);
  spend();
  if (typeof value === 'string') {
    spendOnText(value.length);
    return JSON.stringify(value);
  }
  if (value === null) return 'null';
  if (typeof value === 'number' && !Number.isInteger(value)) return String(value);
  if (typeof value !== 'object') return String(BigInt(value));
  if (value instanceof YaqlSet) return nested(() => `<${value.members.map(hashOf).sort().join()}>`);
  if (value instanceof YaqlList && !value.isMutable)
    return nested(() => `(${value.items.map(hashOf).join()})`);
  if (value instanceof Dict && !value.traits.isMutable)
    return nested(
      () =>
        `{${value.entries
          .map((entry) => entry.map(hashOf).join(':'))
          .sort()
          .join()}}`,
    );
  if (value instanceof YaqlList || value instanceof Dict || isSetLike(value))
    fail(`${describeType(value)} that a function has built cannot be a key, or a member of a set`);
  return unsupported(`${describeType(value)} as a key`);
}

/** A value's type, for a message. */
export function describeType(value: YaqlValue): string {
  if (value === null) return 'null';
  if (typeof value === 'string') return 'text';
  if (typeof value === 'boolean') return 'a boolean';
  if (typeof value === 'bigint') return 'an integer';
  if (typeof value === 'number') return 'a float';
  if (value instanceof YaqlList) return 'a list';
  if (value instanceof Dict) return 'a map';
  if (value instanceof YaqlSet) return 'a set';
  if (value instanceof DictView) return `the ${value.part} of a map`;
  if (value instanceof Stream) return 'an iterator';
  if (value instanceof Ordering) return 'the result of orderBy';
  if (value instanceof Regex) return 'a regex';
  if (value instanceof YaqlPair) return 'a pair';
  return value instanceof Variables ? 'a context' : 'a value';
}

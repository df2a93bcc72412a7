/** The properties of a resource, as a network part reads them. */
import {
  argumentsOf,
  entryOf,
  isKnown,
  isTruthy,
  isValueList,
  isValueMap,
  Unknown,
  unknownPart,
  type Value,
} from '../evaluate';
import type { Entries, Input } from '../kinds';
import { REMOTE_STACK } from '../kinds';
import type { ResourceInstance } from '../stack';
import type { Path, PathSegment } from '../syntax';
import { CHOSEN_BY_CLOUD } from './fields';
import type { Doubt, Key, Source } from './model';

/** Returns where a resource, or a part of its properties, is written. */
export function sourceOf(resource: ResourceInstance, steps?: Path): Source {
  const { caller, nesting } = resource.stack;
  if (caller?.nestedTemplate?.isInline)
    return { ...sourceOf(caller, [REMOTE_STACK.template]), resource: resource.path };
  const path = steps?.length ? resource.sourceOf('properties', steps) : resource.sourceOf('self');
  return { file: nesting.path, path, resource: resource.path };
}

/** What all the inputs of one resource share. */
interface Owner {
  readonly resource: ResourceInstance;
  readonly key: Key;
  /** Few resources have a secret anywhere in their properties, so the others are asked only once. */
  hasSecret?: boolean;
  /** For a thing that the cloud describes, the place that names it. */
  readonly source?: Source;
}

/** Says what an input is, if it is not the value that is written at its place. */
type Origin =
  | { readonly is: 'written' | 'implied' }
  | { readonly is: 'own-id'; readonly key: Key }
  /** Nothing is known of it or of any part of it. With a description it can name something outside the stack. */
  | { readonly is: 'unseen'; readonly doubt: Doubt; readonly description?: string | undefined };

const WRITTEN: Origin = { is: 'written' };
const IMPLIED: Origin = { is: 'implied' };
const UNSEEN = new Unknown();

export class PropertyInput implements Input {
  private place: Source | undefined;

  private constructor(
    private readonly owner: Owner,
    private readonly steps: Path,
    readonly value: Value | undefined,
    readonly origin: Origin,
  ) {}

  static of(resource: ResourceInstance, key: Key): PropertyInput {
    const { written } = resource;
    return new PropertyInput(
      { resource, key },
      [],
      written instanceof Unknown ? written : resource.values,
      WRITTEN,
    );
  }

  /** Returns the input from which the fields of a thing that the cloud describes are implied. */
  static fromCloud(namer: ResourceInstance, key: Key, source: Source): PropertyInput {
    return new PropertyInput({ resource: namer, key, source }, [], undefined, IMPLIED);
  }

  /** Parts get no other inputs than these, though they know them only by their interface. */
  static from(input: Input): PropertyInput {
    return input as PropertyInput;
  }

  /** Returns the properties of another thing, of which nothing is known but that it is named here. */
  unseenThing(key: Key, doubt: Doubt): PropertyInput {
    return new PropertyInput({ resource: this.owner.resource, key }, this.steps, UNSEEN, {
      is: 'unseen',
      doubt,
    });
  }

  get source(): Source {
    this.place ??= this.owner.source ?? sourceOf(this.owner.resource, this.steps);
    return this.place;
  }

  get isSecret(): boolean {
    if (this.origin !== WRITTEN) return false;
    const { owner } = this;
    owner.hasSecret ??= owner.resource.isSecret([]);
    return owner.hasSecret && owner.resource.isSecret(this.steps);
  }

  get isSet(): boolean {
    const { value } = this;
    return value !== undefined && (!isKnown(value) || isTruthy(value));
  }

  at(step: PathSegment): Input {
    const { value, origin } = this;
    if (origin.is === 'unseen') return this;
    let part: Value | undefined;
    if (value instanceof Unknown) part = unknownPart(value, step);
    else part = isValueList(value) ? value[Number(step)] : entryOf(value, String(step));
    return this.part(step, part);
  }

  asWritten(property: string): Input {
    const { written } = this.owner.resource;
    return this.origin === WRITTEN && isValueMap(written)
      ? this.part(property, entryOf(written, property))
      : this.at(property);
  }

  or(other: Input): Input {
    return this.isSet ? this : other;
  }

  map<T>(read: (item: Input, index: number) => T): Entries<T> {
    const items: T[] = [];
    let rest: Input | undefined;
    const add = (list: Value | undefined): void => {
      const [concatenated] = argumentsOf('list_concat', list) ?? [];
      const [, ofEachMember] = argumentsOf('each', list) ?? [];
      if (isValueList(concatenated)) concatenated.forEach(add);
      else if (list instanceof Unknown) rest ??= this.derived(list);
      if (ofEachMember !== undefined) add([ofEachMember]);
      if (!isValueList(list)) return;
      for (const [index, item] of list.entries()) {
        if (item instanceof Unknown && item.clues.optional) rest ??= this.derived(item);
        else items.push(read(this.part(index, item), items.length));
      }
    };
    add(this.value);
    return { items, rest };
  }

  implied(value: Value | undefined): Input {
    return new PropertyInput(this.owner, this.steps, value, IMPLIED);
  }

  derived(value: Value | undefined): Input {
    return new PropertyInput(this.owner, this.steps, value, this.origin);
  }

  chosen(description?: string): Input {
    return new PropertyInput(this.owner, this.steps, UNSEEN, {
      is: 'unseen',
      doubt: CHOSEN_BY_CLOUD,
      description,
    });
  }

  ownId(suffix = ''): Input {
    return new PropertyInput(this.owner, this.steps, UNSEEN, { is: 'own-id', key: this.owner.key + suffix });
  }

  private part(step: PathSegment, value: Value | undefined): Input {
    return new PropertyInput(this.owner, [...this.steps, step], value, this.origin);
  }
}

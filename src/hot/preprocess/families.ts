import { type Refusal, refuse } from '../syntax';
import { MAX_COPIES } from './limits';

/** Asks for copies of all that starts with `name` and a 0. */
export interface Scale {
  readonly name: string;
  /** One more than the highest index. */
  readonly count: number;
  readonly skipped: readonly number[];
}

/** Reads `Name=5,1,2`. */
export function parseScale(text: string): { readonly ok: true; readonly scale: Scale } | Refusal {
  const [, name, numbers] = /^([^=]+)=(\s*\d+\s*(?:,\s*\d+\s*)*)$/.exec(text) ?? [];
  if (!name?.trim() || !numbers)
    return refuse('Write it as NAME=N or NAME=N,SKIP,… with whole numbers, such as Compute=5,1,2.');
  const [count = 0, ...skipped] = numbers.split(',').map(Number);
  return { ok: true, scale: { name: name.trim(), count, skipped } };
}

/** Why a family cannot be scaled so. */
export function scaleFault({ name, count }: Scale): string | undefined {
  if (count > MAX_COPIES) return `${name} cannot be scaled past the limit of ${MAX_COPIES} copies.`;
  return Number.isInteger(count) && count >= 0 ? undefined : `The count of ${name} is not a whole number.`;
}

export function indexesOf({ count, skipped }: Scale): number[] {
  return [...Array(count).keys()].filter((index) => !skipped.includes(index));
}

/** The resources that one scaling would repeat. */
export interface Family {
  readonly name: string;
  readonly members: readonly string[];
}

/** The families among a template's resource names. The 0 of `web10` or `web01` makes none. */
export function familiesIn(resources: readonly string[]): Family[] {
  const names = new Set(resources.flatMap((resource) => /^.*?\D(?=0(?!\d))/.exec(resource) ?? []));
  return Array.from(names, (name) => ({
    name,
    members: resources.filter((resource) => resource.startsWith(`${name}0`)),
  }));
}

/** What a string becomes in one copy, and where what lies beneath it then is. */
export interface Copy {
  readonly text: string;
  readonly scope: Scope;
}

/** A place in a template as scaling sees it: the index of each family whose copy it is in. */
export class Scope {
  private constructor(
    private readonly families: readonly { readonly name: string; readonly indexes: readonly number[] }[],
    private readonly inside: ReadonlyMap<string, number>,
  ) {}

  /** Outside all copies. Of two scales for one name, the later counts. */
  static of(scales: readonly Scale[]): Scope {
    const families = scales.toReversed().map((scale) => ({ name: scale.name, indexes: indexesOf(scale) }));
    return new Scope(families, new Map());
  }

  outside(): Scope {
    return new Scope(this.families, new Map());
  }

  /** The name of the family that a string belongs to. */
  familyOf(text: string): string | undefined {
    return this.families.find(({ name }) => text.startsWith(`${name}0`))?.name;
  }

  /** One for each index of its family, or just one if it has no family or is in a copy already. */
  copiesOf(text: string): Copy[] {
    const family = this.families.find(({ name }) => text.startsWith(`${name}0`));
    if (!family) return [{ text, scope: this }];
    const { name, indexes } = family;
    const current = this.inside.get(name);
    return (current === undefined ? indexes : [current]).map((index) => ({
      text: name + index + text.slice(name.length + 1),
      scope: new Scope(this.families, new Map(this.inside).set(name, index)),
    }));
  }
}

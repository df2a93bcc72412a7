import { type Refusal, refuse } from '../syntax';
import { MAX_COPIES } from './limits';

/** Asks for copies of whatever starts with `name` and a 0, like tripleo-heat-merge's `--scale`. */
export interface Scale {
  readonly name: string;
  /** One more than the highest index. */
  readonly count: number;
  readonly skipped: readonly number[];
}

/** Parses `Name=5,1,2`, which means a count of 5 without the indexes 1 and 2. */
export function parseScale(text: string): { readonly ok: true; readonly scale: Scale } | Refusal {
  const [, name, numbers] = /^([^=]+)=(\s*\d+\s*(?:,\s*\d+\s*)*)$/.exec(text) ?? [];
  if (!name?.trim() || !numbers)
    return refuse('Write it as NAME=N or NAME=N,SKIP,… with whole numbers, such as Compute=5,1,2.');
  const [count = 0, ...skipped] = numbers.split(',').map(Number);
  return { ok: true, scale: { name: name.trim(), count, skipped } };
}

/** Returns the reason why a scale is invalid, if it is. */
export function scaleFault({ name, count }: Scale): string | undefined {
  if (count > MAX_COPIES) return `${name} cannot be scaled past the limit of ${MAX_COPIES} copies.`;
  return Number.isInteger(count) && count >= 0 ? undefined : `The count of ${name} is not a whole number.`;
}

export function indexesOf({ count, skipped }: Scale): number[] {
  return [...Array(count).keys()].filter((index) => !skipped.includes(index));
}

/** The resources that one scale would copy: those whose names start with `name` and a 0. */
export interface ScaleGroup {
  readonly name: string;
  readonly members: readonly string[];
}

/** Finds the scale groups among a template's resource names. The 0 in `web10` or `web01` does not count. */
export function scaleGroupsIn(resources: readonly string[]): ScaleGroup[] {
  const names = new Set(resources.flatMap((resource) => /^.*?\D(?=0(?!\d))/.exec(resource) ?? []));
  return Array.from(names, (name) => ({
    name,
    members: resources.filter((resource) => resource.startsWith(`${name}0`)),
  }));
}

/** What a string becomes in one copy, and the scope for the data beneath that string. */
export interface ScaledString {
  readonly text: string;
  readonly scope: ScalingScope;
}

/** Records, for a position in a template, which copy of each scale group that position is inside. */
export class ScalingScope {
  private constructor(
    private readonly groups: readonly { readonly name: string; readonly indexes: readonly number[] }[],
    private readonly inside: ReadonlyMap<string, number>,
  ) {}

  /** Returns the scope outside all copies. If two scales have the same name, the later one wins. */
  static of(scales: readonly Scale[]): ScalingScope {
    const groups = scales.toReversed().map((scale) => ({ name: scale.name, indexes: indexesOf(scale) }));
    return new ScalingScope(groups, new Map());
  }

  outside(): ScalingScope {
    return new ScalingScope(this.groups, new Map());
  }

  /** Returns the name of the scale group that a string belongs to. */
  groupOf(text: string): string | undefined {
    return this.groups.find(({ name }) => text.startsWith(`${name}0`))?.name;
  }

  /** Returns a copy for each index of the string's group, or just one if it has no group or is in a copy. */
  copiesOf(text: string): ScaledString[] {
    const group = this.groups.find(({ name }) => text.startsWith(`${name}0`));
    if (!group) return [{ text, scope: this }];
    const { name, indexes } = group;
    const current = this.inside.get(name);
    return (current === undefined ? indexes : [current]).map((index) => ({
      text: name + index + text.slice(name.length + 1),
      scope: new ScalingScope(this.groups, new Map(this.inside).set(name, index)),
    }));
  }
}

import { deepEqual } from 'fast-equals';
import { groupBy } from '../model';
import type { Entries } from './changes';
import type { Stack } from './stack';

const NOTED_SECTIONS = ['conditions', 'resources', 'outputs'] as const;

type NotedSection = (typeof NOTED_SECTIONS)[number];

interface Page {
  /** By the number of the work. */
  readonly results: unknown[];
  /** The version of the stack that began it. */
  readonly stack: Stack;
}

const NOT_DONE = Symbol('not done');

/** How many kinds of work `perEntry` has numbered. */
let works = 0;

/** A result may hold on to the version of the stack that it came from, so only so many versions may have any. */
const MAX_VERSIONS = 6;

/** What has been worked out about each condition, resource and output. It passes from one version of a stack to the next. */
export class Notes {
  /** Resources that have looked further than an entry can see, and so always count as changed. */
  readonly unsettled = new Set<string>();
  /** The last inputs and result of each piece of work that `whileSame` wraps. */
  readonly latest = new Map<unknown, { readonly inputs: unknown; readonly result: unknown }>();
  private readonly pages: Record<NotedSection, Map<string, Page>> = {
    conditions: new Map(),
    resources: new Map(),
    outputs: new Map(),
  };

  recall<Result>(
    stack: Stack,
    section: NotedSection,
    name: string,
    work: Work<Result>,
    number: number,
  ): Result {
    let page = this.pages[section].get(name);
    if (!page) {
      page = { results: new Array(works).fill(NOT_DONE), stack };
      this.pages[section].set(name, page);
    }
    const { results } = page;
    // Work that is loaded late finds the older pages too short.
    while (results.length <= number) results.push(NOT_DONE);
    if (results[number] === NOT_DONE) results[number] = work(stack, name);
    return results[number] as Result;
  }

  forget(changed: Entries): void {
    this.unsettled.clear();
    for (const section of NOTED_SECTIONS) {
      const pages = this.pages[section];
      for (const name of changed[section]) pages.delete(name);
      const versions = [...groupBy(pages.keys(), (name) => pages.get(name)?.stack).values()];
      if (versions.length > MAX_VERSIONS) for (const name of leastOf(versions)) pages.delete(name);
    }
  }
}

/**
 * The entries of the version that has fewest, and of each next one that has no more than those together. They all
 * pass to the new version, which leaves room for the edits to come. One version alone would be redone at every edit.
 */
function leastOf(versions: readonly (readonly string[])[]): readonly string[] {
  return versions
    .toSorted((a, b) => a.length - b.length)
    .reduce((least, next) => (next.length <= least.length ? least.concat(next) : least));
}

type Work<Result> = (stack: Stack, name: string) => Result;

/**
 * Remembers the work for each entry of a section, also across edits that leave that entry the same.
 * It must look at no more of the template than `changedEntries` says that an entry can see.
 */
export function perEntry<Result>(section: NotedSection, work: Work<Result>): Work<Result> {
  const number = works++;
  return (stack, name) => stack.notes.recall(stack, section, name, work, number);
}

/**
 * Keeps the result of work on the whole stack for as long as its inputs stay equal. Comparing them is quick if they are
 * made of what `perEntry` has kept, and hold no large `Map`. Neither they nor the result may hold on to a stack.
 */
export function whileSame<Inputs extends unknown[], Result>(
  work: (...inputs: Inputs) => Result,
): (stack: Stack, ...inputs: Inputs) => Result {
  return ({ notes }, ...inputs) => {
    const last = notes.latest.get(work);
    const result = last && deepEqual(last.inputs, inputs) ? (last.result as Result) : work(...inputs);
    notes.latest.set(work, { inputs, result });
    return result;
  };
}

/**
 * The one cache that carries results from one edit of a template to the next. An entry is a parameter, condition,
 * resource or output. The cache keeps the last stack that was worked out in full, as a baseline. For an entry that
 * cannot have changed since then, a function that is wrapped in `perEntry` gives the baseline's result.
 * Rules are not cached: they run in full on what this supplies.
 */
import { deepEqual } from 'fast-equals';
import { oncePer } from '../model';
import { changedEntries, type EntryNames } from './changed-entries';
import type { Stack } from './stack';

/** Above this, working out the changed entries at every key costs more than taking a new baseline once. */
const MAX_CHANGED_RESOURCES = 250;

const baselines = new WeakMap<Stack, { readonly baseline: Stack; readonly changed: EntryNames }>();

type EntryWork<Result> = (stack: Stack, name: string) => Result;

/**
 * Does `work` once for each entry of a section, also across the versions of a stack that pass through an `EntryCache`.
 * The work may read only what `changedEntries` compares for that entry.
 */
export function perEntry<Result>(section: keyof EntryNames, work: EntryWork<Result>): EntryWork<Result> {
  const resultsOf = oncePer((_: Stack) => new Map<string, Result>());
  return (stack, name) => {
    const since = baselines.get(stack);
    const owner = since && !since.changed[section].has(name) ? since.baseline : stack;
    const results = resultsOf(owner);
    if (!results.has(name)) results.set(name, work(owner, name));
    return results.get(name) as Result;
  };
}

/** Serves successive versions of one template. All of them must have the same launch and files. */
export class EntryCache {
  private baseline: Stack | undefined;
  /** The entries that the last run worked out again, or undefined if it reused nothing. Tests check this. */
  recomputed: EntryNames | undefined;

  /** Returns the same as `work(fresh)`. */
  run<Result>(fresh: Stack, work: (stack: Stack) => Result): Result {
    const { baseline } = this;
    // If the work throws, the next run must not build on half of it.
    this.baseline = undefined;
    const reusing = baseline && stackReusing(baseline, fresh);
    if (reusing) {
      const result = work(reusing);
      if (isReusable(reusing)) {
        this.baseline = baseline;
        this.recomputed = baselines.get(reusing)?.changed;
        return result;
      }
    }
    const result = work(fresh);
    if (isReusable(fresh)) this.baseline = fresh;
    this.recomputed = undefined;
    return result;
  }
}

/**
 * Which value meets a limit depends on all the work before it. A template that includes its own file sees
 * every edit in that file too. In both cases no entry can be judged by itself.
 */
function isReusable({ tree, nesting }: Stack): boolean {
  return !tree.budget.hasMetLimit && !tree.filesRead.has(nesting.path);
}

/**
 * A stack like `fresh` that takes its unchanged entries from the baseline, or undefined if too much differs.
 * It shares the baseline's budget, which is therefore charged at least as much as a fresh one would be.
 */
function stackReusing(baseline: Stack, fresh: Stack): Stack | undefined {
  const { tree, nesting } = baseline;
  if (!deepEqual(nesting, fresh.nesting) || !deepEqual(tree.environment, fresh.tree.environment))
    return undefined;
  const stack = baseline.withTemplate(fresh.template);
  const changed = changedEntries(baseline, stack);
  if (!changed || hasDrifted(changed, stack)) return undefined;
  baselines.set(stack, { baseline, changed });
  // Passing a parameter to a hidden one makes it a secret for every other entry too.
  return deepEqual(baseline.secrets.signature, stack.secrets.signature) ? stack : undefined;
}

function hasDrifted({ resources }: EntryNames, { template }: Stack): boolean {
  return resources.size > Math.min(MAX_CHANGED_RESOURCES, template.resources.size / 2);
}

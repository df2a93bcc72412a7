/**
 * The one cache that carries results from one edit of a stack to the next. An entry is a parameter, condition,
 * resource or output of the root template. The cache keeps the last stack that was worked out in full, as a baseline.
 * A resource that cannot have changed since then is the baseline's own, with all the stacks nested in it, and a
 * function that is wrapped in `perEntry` gives the baseline's result. Rules run on what this supplies, and know
 * nothing of it.
 */
import { deepEqual } from 'fast-equals';
import { oncePer } from '../model';
import { changedEntries, type EntryNames } from './changed-entries';
import type { Stack } from './stack';

/** Each key works out again all that was edited since the baseline. Above this, a new baseline costs less on average. */
const MAX_EDITED_RESOURCES = 32;

const baselines = new WeakMap<Stack, { readonly baseline: Stack; readonly changed: EntryNames }>();

/** Returns the stack that works out an entry: the baseline if the entry is unchanged, and otherwise the stack itself. */
export function ownerOfEntry(stack: Stack, section: keyof EntryNames, name: string): Stack {
  const since = baselines.get(stack);
  return since && !since.changed[section].has(name) ? since.baseline : stack;
}

type EntryWork<Result> = (stack: Stack, name: string) => Result;

/**
 * Does `work` once for each entry of a section, also across the versions of a stack that pass through an `EntryCache`.
 * The work may read only what `changedEntries` compares for that entry.
 */
export function perEntry<Result>(section: keyof EntryNames, work: EntryWork<Result>): EntryWork<Result> {
  const resultsOf = oncePer((_: Stack) => new Map<string, Result>());
  return (stack, name) => {
    const owner = ownerOfEntry(stack, section, name);
    const results = resultsOf(owner);
    const known = results.get(name);
    if (known !== undefined || results.has(name)) return known as Result;
    const result = work(owner, name);
    results.set(name, result);
    return result;
  };
}

/** Serves successive versions of a root stack, in which any file may have changed. */
export class EntryCache {
  private baseline: Stack | undefined;
  /** The last run's stacks, so that further work on the same version shares what that run has worked out. */
  private last: { readonly fresh: Stack; readonly reusing: Stack } | undefined;
  /** The entries that the last run worked out again, or undefined if it reused nothing. Tests check this. */
  recomputed: EntryNames | undefined;

  /** Returns the same as `work(fresh)`. */
  run<Result>(fresh: Stack, work: (stack: Stack) => Result): Result {
    const { baseline } = this;
    // If the work throws, the next run must not build on half of it.
    this.baseline = undefined;
    const again = this.last?.fresh === fresh ? this.last.reusing : undefined;
    this.last = undefined;
    const reusing = baseline && baseline !== fresh ? (again ?? stackReusing(baseline, fresh)) : undefined;
    if (baseline && reusing) {
      const result = work(reusing);
      if (isReusable(reusing) && !hasReadOldFile(reusing, baseline, fresh)) {
        this.baseline = baseline;
        this.last = { fresh, reusing };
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

/** Which value meets a limit depends on all the work before it, so then no entry can be judged by itself. */
function isReusable({ tree }: Stack): boolean {
  return !tree.budget.hasMetLimit;
}

/**
 * A stack like `fresh` that takes its unchanged entries from the baseline, or undefined if too much differs.
 * It shares the baseline's budget, which is therefore charged at least as much as a fresh one would be.
 */
function stackReusing(baseline: Stack, fresh: Stack): Stack | undefined {
  const readers =
    deepEqual(settingsOf(baseline), settingsOf(fresh)) && readersOfChangedFiles(baseline, fresh);
  if (!readers) return undefined;
  // A tree keeps what it has found out about each file, so it is shared only while all its files are the same.
  const stack =
    readers.size === 0 ? baseline.withTemplate(fresh.template) : fresh.withBudget(baseline.tree.budget);
  const changed = changedEntries(baseline, stack, readers);
  if (!changed || hasDrifted(changed, baseline, stack)) return undefined;
  baselines.set(stack, { baseline, changed });
  // Passing a parameter to a hidden one makes it a secret for every other entry too.
  return deepEqual(baseline.secrets.signature, stack.secrets.signature) ? stack : undefined;
}

/** Returns all that a stack is made from, apart from its templates and the targets of `get_file`. */
function settingsOf({ nesting, tree }: Stack): unknown {
  const { readFile, ...launch } = tree.launch;
  return [nesting, launch, tree.environment, launch.environments?.map((file) => readFile?.(file))];
}

function readersOfChangedFiles({ tree, nesting }: Stack, fresh: Stack): Set<string> | undefined {
  const changed = [...tree.readers.files].filter(
    (file) => tree.launch.readFile?.(file) !== fresh.tree.launch.readFile?.(file),
  );
  return tree.readers.resourcesReading(changed, nesting.path);
}

/** Work on a reusing stack may make the baseline's tree read a file that it had not needed before, in its old version. */
function hasReadOldFile(reusing: Stack, baseline: Stack, fresh: Stack): boolean {
  const readers = readersOfChangedFiles(baseline, fresh);
  const usesBaseline = (name: string): boolean =>
    reusing.tree === baseline.tree || ownerOfEntry(reusing, 'resources', name) === baseline;
  return !readers || [...readers].some(usesBaseline);
}

/** The resources that only follow from an edit, such as the users of a parameter, would be no fewer with a new baseline. */
function hasDrifted({ resources }: EntryNames, baseline: Stack, { template }: Stack): boolean {
  const edited = [...resources].filter(
    (name) => baseline.template.resources.get(name)?.body !== template.resources.get(name)?.body,
  );
  return edited.length > MAX_EDITED_RESOURCES || resources.size > template.resources.size / 2;
}

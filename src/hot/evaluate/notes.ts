import { groupBy } from '../model';
import type { Entries } from './changes';
import type { Stack } from './stack';

type NotedSection = 'resources' | 'outputs';

interface Page {
  readonly results: Map<unknown, unknown>;
  /** The version of the stack that began it. */
  readonly stack: Stack;
}

/** A result may hold on to the version of the stack that it came from, so only so many versions may have any. */
const MAX_VERSIONS = 6;

/** What has been worked out about each resource and output. It passes from one version of a stack to the next. */
export class Notes {
  /** Resources that have looked further than an entry can see, and so always count as changed. */
  readonly unsettled = new Set<string>();
  private readonly pages = { resources: new Map<string, Page>(), outputs: new Map<string, Page>() };

  recall<Result>(stack: Stack, section: NotedSection, name: string, work: Work<Result>): Result {
    let page = this.pages[section].get(name);
    if (!page) {
      page = { results: new Map(), stack };
      this.pages[section].set(name, page);
    }
    const known = page.results.get(work);
    if (known !== undefined || page.results.has(work)) return known as Result;
    const result = work(stack, name);
    page.results.set(work, result);
    return result;
  }

  forget(changed: Entries): void {
    this.unsettled.clear();
    for (const section of ['resources', 'outputs'] as const) {
      const pages = this.pages[section];
      for (const name of changed[section]) pages.delete(name);
      const versions = [...groupBy(pages.keys(), (name) => pages.get(name)?.stack).values()];
      const least = versions.sort((a, b) => b.length - a.length).slice(MAX_VERSIONS);
      for (const name of least.flat()) pages.delete(name);
    }
  }
}

type Work<Result> = (stack: Stack, name: string) => Result;

/**
 * Remembers the work for each entry of a section, also across edits that leave that entry the same.
 * It must look at no more of the template than `changedEntries` says that an entry can see.
 */
export function perEntry<Result>(section: NotedSection, work: Work<Result>): Work<Result> {
  return (stack, name) => stack.notes.recall(stack, section, name, work);
}

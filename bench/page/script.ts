import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Connect } from 'vite';
import { FIRST_SCRIPT_KB } from '../../scripts/first-script.js';
import type { Part } from '../part';
import { dragCard, pan } from './scenes';
import { type Loader, loaderOf, SITE, type Site, withSite } from './site';
import { line, Visitor } from './visitor';

function kilobytesOf(paths: Iterable<string>): number {
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(SITE + path)).length / 1000, 0);
}

/** Without its folder and hash. */
function nameOf(path: string): string {
  return basename(path).replace(/-[\w-]{8}\.js$/, '');
}

/** Throws unless the canvas draws, moves a card and pans while some scripts never arrive. */
async function useWithout(site: Site, withheld: ReadonlySet<string>): Promise<void> {
  const visitor = await Visitor.arrive(site, withheld);
  const name = await visitor.find({ selector: '[data-resource]' }).getAttribute('data-resource');
  await dragCard(visitor, name ?? '');
  await pan(visitor);
  await visitor.leave();
}

export const script: Part = {
  name: 'page/script',
  title: 'gzipped script on a first visit',
  run({ report }) {
    const asked: Record<Loader, Set<string>> = { first: new Set(), worker: new Set(), later: new Set() };
    const note: Connect.NextHandleFunction = (request, _, next) => {
      if (request.url?.endsWith('.js')) asked[loaderOf(request, asked.worker)].add(request.url);
      next();
    };

    return withSite(async (site) => {
      const visitor = await Visitor.arrive(site);
      await visitor.find(line('heat_template_version')).waitFor();
      await visitor.page.waitForLoadState('networkidle');
      await visitor.leave();
      await useWithout(site, asked.later);

      const first = kilobytesOf(asked.first);
      report.table(
        ['Script', 'kB'],
        [
          ['The page’s, with which the canvas is drawn, panned and arranged', first],
          ...Array.from(asked.worker, (path) => [`A worker’s: ${nameOf(path)}`, kilobytesOf([path])]),
          ['The page’s after that: the model, bars, forms and Monaco', kilobytesOf(asked.later)],
        ],
      );
      const what = 'The page’s script before the canvas is usable';
      report.goal({ what, bound: 'at most', limit: FIRST_SCRIPT_KB, unit: 'kB', measured: first });
    }, note);
  },
};

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Connect } from 'vite';
import { FIRST_SCRIPT_KB } from '../../scripts/first-script.js';
import type { Part } from '../part';
import { dragCard, pan } from './scenes';
import { type Loader, loaderOf, SITE, withSite } from './site';
import { line, Visitor } from './visitor';

function kilobytesOf(paths: Iterable<string>): number {
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(SITE + path)).length / 1000, 0);
}

/** A first visit, on which the server holds back every script of the page that index.html does not name. */
export const script: Part = {
  name: 'page/script',
  title: 'gzipped script on a first visit',
  run({ report }) {
    const asked: Record<Loader, Set<string>> = { first: new Set(), worker: new Set(), later: new Set() };
    let held: Connect.NextFunction[] | undefined = [];
    const holdBack: Connect.NextHandleFunction = (request, _, next) => {
      if (!request.url?.endsWith('.js')) return next();
      const loader = loaderOf(request, asked.worker);
      asked[loader].add(request.url);
      if (loader === 'later' && held) held.push(next);
      else next();
    };

    return withSite(async (site) => {
      const visitor = await Visitor.arrive(site);
      const name = await visitor.find({ selector: '[data-resource]' }).getAttribute('data-resource');
      await dragCard(visitor, name ?? '');
      await pan(visitor);
      const [first, worker] = [kilobytesOf(asked.first), kilobytesOf(asked.worker)];

      for (const next of held ?? []) next();
      held = undefined;
      await visitor.find(line('heat_template_version')).waitFor();
      await visitor.find({ selector: '.palette button' }).waitFor();
      report.table(
        ['Script', 'kB'],
        [
          ['The page’s, with which the canvas is drawn, panned and arranged', first],
          ['The worker’s, which that drawing also waits for', worker],
          ['The page’s after that: the model, bars, forms and Monaco', kilobytesOf(asked.later)],
        ],
      );
      const what = 'The page’s script before the canvas is usable';
      report.goal({ what, bound: 'at most', limit: FIRST_SCRIPT_KB, unit: 'kB', measured: first });
    }, holdBack);
  },
};

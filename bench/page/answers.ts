import { summarise } from '../measure';
import type { Part } from '../part';
import { growth } from '../report';
import { FLEET } from '../stacks/shapes';
import { editingRows, type Row } from './editing';
import { type Site, withSite } from './site';
import { GOAL_SIZE, SIZES, Visitor } from './visitor';

const PASTES = 5;

async function rowsFor(site: Site, size: number): Promise<Row[]> {
  const text = FLEET.make(size);

  // Each paste is the first in its browser profile, so that nothing is warm or remembered.
  let visitor = await Visitor.arrive(site);
  const pastes = [await visitor.paste(text)];
  while (pastes.length < PASTES) {
    await visitor.leave();
    visitor = await Visitor.arrive(site);
    pastes.push(await visitor.paste(text));
  }
  const rows = await editingRows(visitor, text);
  await visitor.leave();
  return [['Paste to usable canvas', 2000, summarise(pastes)], ...rows];
}

export const answers: Part = {
  name: 'page/answers',
  title: 'from an input to the painted frame',
  run: ({ report }) =>
    withSite(async (site) => {
      const bySize = new Map<number, Row[]>();
      for (const size of SIZES) bySize.set(size, await rowsFor(site, size));
      const rows = bySize.get(GOAL_SIZE) ?? [];
      report.note(`Chromium ${site.browser.version()}. Frames are in CPU time, and the rest in wall time.`);
      report.table(
        ['What', ...SIZES.map((size) => size.toLocaleString('en'))],
        rows.map(([what], index) => [what, ...SIZES.map((size) => bySize.get(size)?.[index]?.[2])]),
      );

      for (const [what, limit, { median }] of rows)
        report.goal({ what, bound: 'at most', limit, unit: 'ms', measured: median });
      const ratios = bySize
        .get(GOAL_SIZE / 10)
        ?.map(([, , { median }], index) => (rows[index]?.[2].median ?? Number.NaN) / median);
      report.goal(growth('Time', 'the page, its worst row', ratios && Math.max(...ratios)));
    }),
};

import { type Summary, summarise } from '../measure';
import type { Part } from '../part';
import { growth } from '../report';
import { FLEET } from '../stacks/shapes';
import { carryVolume, deleteDeployment, dragCard, dropVolume, pan, typeInName, typeInValue } from './scenes';
import { type Site, withSite } from './site';
import { GOAL_SIZE, SIZES, serversIn, Visitor } from './visitor';

const PASTES = 5;

/** Its goal is in milliseconds, at `GOAL_SIZE`. */
type Row = readonly [what: string, goal: number, measured: Summary];

async function rowsFor(site: Site, size: number): Promise<Row[]> {
  const text = FLEET.make(size);
  const servers = serversIn(text);
  const server = servers[servers.length >> 1] ?? '';

  // Each paste is the first in its browser profile, so that nothing is warm or remembered.
  let visitor = await Visitor.arrive(site);
  const pastes = [await visitor.paste(text)];
  while (pastes.length < PASTES) {
    await visitor.leave();
    visitor = await Visitor.arrive(site);
    pastes.push(await visitor.paste(text));
  }
  const value = await typeInValue(visitor, server);
  const name = await typeInName(visitor, server);
  const samples: (readonly [string, number, number[]])[] = [
    ['Paste to usable canvas', 2000, pastes],
    ['Keystroke to its echo', 50, [...value.echo, ...name.echo]],
    ['Keystroke to canvas and problems, in a value', 100, value.drawn],
    ['Keystroke to canvas and problems, in a name', 100, name.drawn],
    ['Gesture to text, dropping a volume on a server', 100, await dropVolume(visitor, server)],
    ['Gesture to text, deleting a resource', 100, await deleteDeployment(visitor, server)],
    ['Work per frame, panning', 16, await pan(visitor)],
    ['Work per frame, dragging from the palette', 16, await carryVolume(visitor)],
    ['Work per frame, dragging a card', 16, await dragCard(visitor, server)],
  ];
  await visitor.leave();
  return samples.map(([what, goal, times]) => [what, goal, summarise(times)]);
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

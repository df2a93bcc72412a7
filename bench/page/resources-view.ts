import type { Part } from '../part';
import { FLEET } from '../stacks/shapes';
import { editingRows } from './editing';
import { withSite } from './site';
import { GOAL_SIZE, UP_TO_DATE, Visitor } from './visitor';

export const resourcesView: Part = {
  name: 'page/resources',
  title: 'the same in the Resources view, which has a card for each resource and every wire',
  run: ({ report }) =>
    withSite(async (site) => {
      const text = FLEET.make(GOAL_SIZE);
      const visitor = await Visitor.arrive(site);
      await visitor.paste(text);
      await visitor.showAll();
      const [switching = Number.NaN] = await visitor.time(() => visitor.page.keyboard.press('g'), {
        event: 'keydown',
        milestones: [[UP_TO_DATE, { selector: '.resting-wire' }]],
      });
      const rows = await editingRows(visitor, text);
      await visitor.leave();

      report.note(`The first switch to this view, which lays it out, took ${Math.round(switching)} ms.`);
      report.table(
        ['What', GOAL_SIZE.toLocaleString('en')],
        rows.map(([what, , measured]) => [what, measured]),
      );
      for (const [what, limit, { median }] of rows)
        report.goal({
          what: `${what} (Resources view)`,
          bound: 'at most',
          limit,
          unit: 'ms',
          measured: median,
        });
    }),
};

import type { CDPSession } from '@playwright/test';
import type { Part } from '../part';
import { growth } from '../report';
import { FLEET } from '../stacks/shapes';
import { VOLUME_ON_PALETTE } from './scenes';
import { withSite } from './site';
import { GOAL_SIZE, SIZES, serversIn, Visitor } from './visitor';

const MB = 2 ** 20;
/** The history is full after the first half of the edits. */
const ROUNDS = 4;
const EDITS_PER_ROUND = 250;
const GESTURES_PER_ROUND = 10;

/** In megabytes, once all garbage is gone. */
type Heaps = readonly [page: number, workers: number];

async function heapsOf({ devTools }: Visitor): Promise<Heaps> {
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const { targetInfos } = await devTools.send('Target.getTargets');
  let workers = 0;
  for (const { type, targetId } of targetInfos)
    if (type === 'worker') workers += await workerHeap(devTools, targetId);
  return [usedSize / MB, workers / MB];
}

/** Playwright has no session for a worker, so the messages go by way of the page's. */
async function workerHeap(devTools: CDPSession, targetId: string): Promise<number> {
  const { sessionId } = await devTools.send('Target.attachToTarget', { targetId, flatten: false });
  const ask = async (id: number, method: string): Promise<{ usedSize: number }> => {
    const answer = new Promise<{ usedSize: number }>((resolve, reject) => {
      const hear = (event: { sessionId: string; message: string }): void => {
        const { id: answered, result, error } = JSON.parse(event.message);
        if (event.sessionId !== sessionId || answered !== id) return;
        devTools.off('Target.receivedMessageFromTarget', hear);
        if (error) reject(new Error(`${method}: ${error.message}`));
        else resolve(result);
      };
      devTools.on('Target.receivedMessageFromTarget', hear);
    });
    await devTools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    return answer;
  };
  await ask(1, 'HeapProfiler.collectGarbage');
  const { usedSize } = await ask(2, 'Runtime.getHeapUsage');
  await devTools.send('Target.detachFromTarget', { sessionId });
  return usedSize;
}

/** Each edit is an undo step of its own, and no two leave the same text. */
async function editRound(visitor: Visitor, server: string): Promise<void> {
  const { keyboard } = visitor.page;
  await visitor.putCursor(server, 'ArrowDown', 'ArrowDown', 'ArrowDown', 'End');
  for (let count = GESTURES_PER_ROUND; count < EDITS_PER_ROUND; count++) {
    await keyboard.press('x');
    await keyboard.press('ArrowLeft');
  }
  for (let count = 0; count < GESTURES_PER_ROUND; count++) {
    await visitor.find(VOLUME_ON_PALETTE).click();
    await visitor.settle();
  }
}

export const heap: Part = {
  name: 'page/heap',
  title: 'JavaScript heaps, in megabytes',
  run: ({ report }) =>
    withSite(async (site) => {
      const opened = new Map<number, Heaps>();
      const edited: Heaps[] = [];
      for (const size of SIZES) {
        const text = FLEET.make(size);
        const visitor = await Visitor.arrive(site);
        await visitor.paste(text);
        opened.set(size, await heapsOf(visitor));
        for (const server of size === GOAL_SIZE ? serversIn(text).slice(0, ROUNDS) : []) {
          await editRound(visitor, server);
          edited.push(await heapsOf(visitor));
        }
        await visitor.leave();
      }
      report.table(
        ['Resources', 'Edits', 'Page', 'Workers'],
        [
          ...Array.from(opened, ([size, heaps]) => [size, 0, ...heaps]),
          ...edited.map((heaps, round) => [GOAL_SIZE, (round + 1) * EDITS_PER_ROUND, ...heaps]),
        ],
      );

      const sum = (heaps: Heaps | undefined): number => (heaps ? heaps[0] + heaps[1] : Number.NaN);
      const [half, all] = [sum(edited[ROUNDS / 2 - 1]), sum(edited.at(-1))];
      const goal = { bound: 'at most', unit: 'MB' } as const;
      report.goal({ ...goal, what: 'Heap of page and workers after 1,000 edits', limit: 200, measured: all });
      report.goal({ ...goal, what: 'Its growth once the history is full', limit: 5, measured: all - half });
      report.goal(growth('Memory', 'the page', sum(opened.get(GOAL_SIZE)) / sum(opened.get(GOAL_SIZE / 10))));
    }),
};

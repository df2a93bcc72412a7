/** What a visitor does to a stack that is open. Each gives its samples, in milliseconds. */
import type { Point } from '../../src/layout';
import { emptySpot, nextFrame, type Sign } from './probe';
import { card, line, UP_TO_DATE, type Visitor } from './visitor';

const WARM_UPS = 4;
const KEYS = 20;
const GESTURES = 10;
const FRAMES = 40;
/** Between keys, as of somebody who types a hundred words a minute. */
const PAUSE_MS = 120;

export const VOLUME_ON_PALETTE: Sign = { selector: '.palette button', text: 'Volume' };
const VERY_FAR: Sign = { selector: '.canvas[data-very-far="true"]' };
const NO_ERRORS: Sign = { selector: '.status-bar', text: '0 errors' };

export interface Typed {
  readonly echo: number[];
  readonly drawn: number[];
}

/** Each key breaks or mends a server's `user_data_format`, which marks its card and changes the count of errors. */
export async function typeInValue(visitor: Visitor, server: string): Promise<Typed> {
  await visitor.putCursor(server, ...Array.from({ length: 5 }, () => 'ArrowDown'), 'End');
  const { selector } = card(server);
  const marked = { selector: `[data-severity="error"] > ${selector}, ${selector}[data-severity="error"]` };
  return typeAndErase(visitor, line('SOFTWARE_CONFIGx'), marked);
}

/** Each key renames a server, which breaks or mends the references to it and so changes the graph. */
export async function typeInName(visitor: Visitor, server: string): Promise<Typed> {
  await visitor.putCursor(server, 'ArrowLeft');
  return typeAndErase(visitor, line(`${server}x:`), card(`${server}x`));
}

async function typeAndErase(visitor: Visitor, inEditor: Sign, onCanvas: Sign): Promise<Typed> {
  const typed: Typed = { echo: [], drawn: [] };
  for (let count = 0; count < WARM_UPS + KEYS; count++) {
    const absent = count % 2 === 1;
    const [echo = Number.NaN, drawn = Number.NaN] = await visitor.time(
      () => visitor.page.keyboard.press(absent ? 'Backspace' : 'x'),
      {
        event: 'keydown',
        milestones: [
          [{ ...inEditor, absent }],
          [UP_TO_DATE, { ...onCanvas, absent }, { ...NO_ERRORS, absent: !absent }],
        ],
      },
    );
    await visitor.page.waitForTimeout(PAUSE_MS);
    if (count < WARM_UPS) continue;
    typed.echo.push(echo);
    typed.drawn.push(drawn);
  }
  return typed;
}

/** A volume from the palette is dropped on a server, which writes two resources. */
export function dropVolume(visitor: Visitor, server: string): Promise<number[]> {
  return repeatUndone(visitor, async () => {
    await visitor.showAll();
    await visitor.pickUp(await visitor.middleOf(VOLUME_ON_PALETTE));
    const { x, y } = await visitor.middleOf(card(server));
    await visitor.page.mouse.move(x, y, { steps: 2 });
    await visitor.settle();
    return visitor.time(() => visitor.page.mouse.up(), {
      event: 'pointerup',
      milestones: [[{ selector: '.written-lines' }]],
    });
  });
}

export function deleteDeployment(visitor: Visitor, server: string): Promise<number[]> {
  const name = `${server}_bootstrap`;
  return repeatUndone(visitor, async () => {
    await visitor.select(name);
    return visitor.time(() => visitor.page.keyboard.press('Delete'), {
      event: 'keydown',
      milestones: [[{ ...line(`${name}:`), absent: true }]],
    });
  });
}

async function repeatUndone(visitor: Visitor, gesture: () => Promise<number[]>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < GESTURES) {
    times.push(...(await gesture()));
    await visitor.settle();
    await visitor.page.keyboard.press('ControlOrMeta+Z');
    await visitor.settle();
  }
  return times;
}

export async function pan(visitor: Visitor): Promise<number[]> {
  await visitor.showAll();
  return panFromHere(visitor);
}

/** At the least zoom at which cards are drawn in full. They come into the page and leave it on the way. */
export async function panZoomedIn(visitor: Visitor): Promise<number[]> {
  await visitor.showAll();
  while (await visitor.find(VERY_FAR).isVisible()) {
    await visitor.page.keyboard.press('+');
    await visitor.settle();
  }
  return panFromHere(visitor);
}

async function panFromHere(visitor: Visitor): Promise<number[]> {
  const start = await visitor.page.evaluate(emptySpot);
  return workPerFrame(visitor, start, { x: 3, y: -3 }, '.react-flow__viewport');
}

export async function dragCard(visitor: Visitor, server: string): Promise<number[]> {
  await visitor.showAll();
  const node = `.react-flow__node:has(${card(server).selector})`;
  return workPerFrame(visitor, await visitor.middleOf(card(server)), { x: 1, y: 1 }, node);
}

/** Over the cards, which light up and each say what a drop would write. */
export async function carryVolume(visitor: Visitor): Promise<number[]> {
  await visitor.showAll();
  return workPerFrame(visitor, await visitor.middleOf(VOLUME_ON_PALETTE), { x: 15, y: 0 }, '.drag-label');
}

/** One move of the mouse to a frame. `moving` selects what has to follow it. */
async function workPerFrame(visitor: Visitor, start: Point, step: Point, moving: string): Promise<number[]> {
  const { page } = visitor;
  const place = (): Promise<string | null> => page.locator(moving).getAttribute('style');
  await visitor.pickUp(start);
  await page.evaluate(nextFrame);
  const first = await place();
  const times: number[] = [];
  let before = await visitor.work();
  for (let count = 1; count <= FRAMES; count++) {
    await page.mouse.move(start.x + 6 + count * step.x, start.y + 6 + count * step.y);
    await page.evaluate(nextFrame);
    const after = await visitor.work();
    times.push(after - before);
    before = after;
  }
  if ((await place()) === first) throw new Error(`${moving} did not follow the mouse.`);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await visitor.settle();
  return times;
}

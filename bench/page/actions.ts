/** What a user does to a stack that is open. Each gives its samples, in milliseconds. */
import type { Severity } from '../../src/hot/rules';
import type { Point } from '../../src/layout';
import { type BrowserUser, card, line, UP_TO_DATE } from './browser-user';
import { emptySpot, type Marker, nextFrame } from './probe';

const WARM_UPS = 4;
const KEYS = 20;
const GESTURES = 10;
const FRAMES = 40;
/** Between keys, as of somebody who types a hundred words a minute. */
const PAUSE_MS = 120;

const VOLUME_ON_PALETTE: Marker = { selector: '.palette button', text: 'Volume' };
const VERY_FAR: Marker = { selector: '.canvas[data-very-far="true"]' };

export interface Typed {
  readonly echo: number[];
  readonly drawn: number[];
}

/**
 * Each key breaks or mends a server's `user_data_format`, which marks its card and changes the count of problems.
 * The problem is an error in a root template, and a warning in a nested one.
 */
export async function typeInValue(user: BrowserUser, server: string, severity: Severity): Promise<Typed> {
  await user.putCursor(server, ...Array.from({ length: 5 }, () => 'ArrowDown'), 'End');
  const { selector } = card(server);
  const marked = {
    selector: `.node[data-severity="${severity}"] ${selector}, ${selector}[data-severity="${severity}"]`,
  };
  return typeAndErase(user, line('SOFTWARE_CONFIGx'), marked, severity);
}

/** Each key renames a server, which breaks or mends the references to it and so changes the graph. */
export async function typeInName(user: BrowserUser, server: string): Promise<Typed> {
  await user.putCursor(server, 'ArrowLeft');
  return typeAndErase(user, line(`${server}x:`), card(`${server}x`), 'error');
}

/** Each key widens or narrows the first rule's range of ports, which the Traffic panel lists as exposed. */
export async function typeInPort(user: BrowserUser): Promise<number[]> {
  await user.putCursor('doors', ...Array.from({ length: 6 }, () => 'ArrowDown'), 'End');
  const times: number[] = [];
  for (let count = 0; count < WARM_UPS + KEYS; count++) {
    const absent = count % 2 === 1;
    const taken = await user.time(() => user.page.keyboard.press(absent ? 'Backspace' : '0'), {
      event: 'keydown',
      milestones: [[UP_TO_DATE, { selector: '.traffic-entry', text: '810', absent }]],
    });
    await user.page.waitForTimeout(PAUSE_MS);
    if (count >= WARM_UPS) times.push(...taken);
  }
  return times;
}

async function typeAndErase(
  user: BrowserUser,
  inEditor: Marker,
  onCanvas: Marker,
  severity: Severity,
): Promise<Typed> {
  const noProblems = { selector: '.status-bar', text: `0 ${severity}s` };
  const typed: Typed = { echo: [], drawn: [] };
  for (let count = 0; count < WARM_UPS + KEYS; count++) {
    const absent = count % 2 === 1;
    const [echo = Number.NaN, drawn = Number.NaN] = await user.time(
      () => user.page.keyboard.press(absent ? 'Backspace' : 'x'),
      {
        event: 'keydown',
        milestones: [
          [{ ...inEditor, absent }],
          [UP_TO_DATE, { ...onCanvas, absent }, { ...noProblems, absent: !absent }],
        ],
      },
    );
    await user.page.waitForTimeout(PAUSE_MS);
    if (count < WARM_UPS) continue;
    typed.echo.push(echo);
    typed.drawn.push(drawn);
  }
  return typed;
}

/** A volume from the palette is dropped on a server, which writes two resources. */
export function dropVolume(user: BrowserUser, server: string): Promise<number[]> {
  return repeatUndone(user, async () => {
    await user.showAll();
    await user.pickUp(await user.middleOf(VOLUME_ON_PALETTE));
    const { x, y } = await user.middleOf(card(server));
    await user.page.mouse.move(x, y, { steps: 2 });
    await user.settle();
    return user.time(() => user.page.mouse.up(), {
      event: 'pointerup',
      milestones: [[{ selector: '.written-lines' }]],
    });
  });
}

export function deleteDeployment(user: BrowserUser, server: string): Promise<number[]> {
  const name = `${server}_bootstrap`;
  return repeatUndone(user, async () => {
    await user.select(name);
    return user.time(() => user.page.keyboard.press('Delete'), {
      event: 'keydown',
      milestones: [[{ ...line(`${name}:`), absent: true }]],
    });
  });
}

async function repeatUndone(user: BrowserUser, gesture: () => Promise<number[]>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < GESTURES) {
    times.push(...(await gesture()));
    await user.settle();
    await user.page.keyboard.press('ControlOrMeta+Z');
    await user.settle();
  }
  return times;
}

export async function pan(user: BrowserUser): Promise<number[]> {
  await user.showAll();
  return panFromHere(user);
}

/** At the least zoom at which cards are drawn in full. They come into the page and leave it on the way. */
export async function panZoomedIn(user: BrowserUser): Promise<number[]> {
  await user.showAll();
  while (await user.find(VERY_FAR).isVisible()) {
    await user.page.keyboard.press('+');
    await user.settle();
  }
  return panFromHere(user);
}

async function panFromHere(user: BrowserUser): Promise<number[]> {
  const start = await user.page.evaluate(emptySpot);
  return workPerFrame(user, start, { x: 3, y: -3 }, '.react-flow__viewport');
}

export async function dragCard(user: BrowserUser, server: string): Promise<number[]> {
  await user.showAll();
  const node = `.react-flow__node:has(${card(server).selector})`;
  return workPerFrame(user, await user.middleOf(card(server)), { x: 1, y: 1 }, node);
}

/** Drags a volume from the palette over the cards, which each say what a drop would write. */
export async function carryVolume(user: BrowserUser): Promise<number[]> {
  await user.showAll();
  return workPerFrame(user, await user.middleOf(VOLUME_ON_PALETTE), { x: 15, y: 0 }, '.drag-label');
}

/** Moves the mouse once in each frame. `moving` selects the element that has to follow the mouse. */
async function workPerFrame(user: BrowserUser, start: Point, step: Point, moving: string): Promise<number[]> {
  const { page } = user;
  const place = (): Promise<string | null> => page.locator(moving).getAttribute('style');
  await user.pickUp(start);
  await page.evaluate(nextFrame);
  const first = await place();
  const times: number[] = [];
  let before = await user.mainThreadTime();
  for (let count = 1; count <= FRAMES; count++) {
    await page.mouse.move(start.x + 6 + count * step.x, start.y + 6 + count * step.y);
    await page.evaluate(nextFrame);
    const after = await user.mainThreadTime();
    times.push(after - before);
    before = after;
  }
  if ((await place()) === first) throw new Error(`${moving} did not follow the mouse.`);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await user.settle();
  return times;
}

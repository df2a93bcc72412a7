import type { CDPSession, Locator, Page } from '@playwright/test';
import type { Point } from '../../src/layout';
import { PROJECT_NETWORK } from '../stacks/projects';
import { type Marker, nextFrame, type Watch, watch } from './probe';
import type { Site } from './site';

export const UP_TO_DATE: Marker = { selector: '.canvas[aria-busy="false"]' };

export function card(name: string): Marker {
  // The id of a node from a nested file starts with the path of its caller.
  return { selector: `[data-node$="resource:${name}"]` };
}

export function line(text: string): Marker {
  return { selector: '.view-line', text };
}

/** The names of a generated template's servers, in order. */
export function serversIn(text: string): string[] {
  return text.match(/(?<=^ {2})node_\d+(?=:)/gm) ?? [];
}

/** Works the page by mouse, keyboard and clipboard, in a browser profile of its own. */
export class BrowserUser {
  private constructor(
    readonly page: Page,
    readonly devTools: CDPSession,
  ) {}

  static async arrive({ browser, url }: Site): Promise<BrowserUser> {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
      serviceWorkers: 'block',
    });
    context.setDefaultTimeout(30_000);
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.goto(url, { waitUntil: 'commit' });
    await page.locator('[data-resource]').first().waitFor();
    return new BrowserUser(page, devTools);
  }

  leave(): Promise<void> {
    return this.page.context().close();
  }

  find({ selector, text }: Marker): Locator {
    return this.page.locator(selector, { hasText: text }).first();
  }

  async settle(): Promise<void> {
    await this.find(UP_TO_DATE).waitFor();
    await this.page.evaluate(nextFrame);
    await this.page.evaluate(nextFrame);
  }

  /** Milliseconds from the input's event to each milestone. */
  async time(input: () => Promise<void>, watched: Watch): Promise<number[]> {
    const probe = await this.page.evaluateHandle(watch, watched);
    await input();
    const times = await probe.evaluate(({ times }) => times);
    await probe.dispose();
    return times;
  }

  /** The CPU time of the page's main thread so far, in milliseconds. */
  async mainThreadTime(): Promise<number> {
    const { metrics } = await this.devTools.send('Performance.getMetrics');
    return (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN) * 1000;
  }

  /** Pastes a template on the canvas. Gives the time until all of it is drawn and in view. */
  async paste(text: string): Promise<number> {
    await this.find(line('heat_template_version')).waitFor();
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.find(UP_TO_DATE).focus();
    await this.settle();
    const [time = Number.NaN] = await this.time(() => this.page.keyboard.press('ControlOrMeta+V'), {
      event: 'keydown',
      milestones: [[UP_TO_DATE, ...serversIn(text).map(card).filter(isFirstOrLast)]],
    });
    await this.settle();
    return time;
  }

  /** Opens a project. Gives the time until the root's network is drawn and the canvas is up to date. */
  async openFiles(files: Readonly<Record<string, string>>): Promise<number> {
    await this.find(line('heat_template_version')).waitFor();
    await this.settle();
    const payloads = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    }));
    const [time = Number.NaN] = await this.time(
      () => this.page.getByLabel('Open files').setInputFiles(payloads),
      {
        event: 'change',
        milestones: [[UP_TO_DATE, card(PROJECT_NETWORK)]],
      },
    );
    await this.settle();
    return time;
  }

  /** Shows a file of the project through the command palette, and waits for one of its resources. */
  async showFile(path: string, resource: string): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+K');
    await this.page.getByRole('combobox', { name: /^Find a resource/ }).fill(path);
    await this.page.getByRole('option', { name: path }).first().click();
    await this.find(line(` ${resource}:`)).waitFor();
    await this.settle();
  }

  /** Closes the inspector, and brings the whole stack into view. */
  async showAll(): Promise<void> {
    await this.find(UP_TO_DATE).focus();
    for (const key of ['Escape', 'Escape', 'f']) await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Selects a resource in the view of the whole stack, which also scrolls the editor to it. */
  async select(name: string): Promise<void> {
    await this.showAll();
    const { x, y } = await this.middleOf(card(name));
    await this.page.mouse.click(x, y);
    await this.find(line(` ${name}:`)).waitFor();
    await this.settle();
  }

  /** Puts the cursor at the end of a resource's first line, which must be in sight, and then presses some keys. */
  async putCursor(name: string, ...keys: readonly string[]): Promise<void> {
    await this.find(line(` ${name}:`)).click({ position: { x: 4, y: 8 } });
    for (const key of ['End', ...keys]) await this.page.keyboard.press(key);
    await this.settle();
  }

  async middleOf(marker: Marker): Promise<Point> {
    const box = await this.find(marker).boundingBox();
    if (!box) throw new Error(`${marker.selector} is not in sight.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Presses the mouse button, and moves far enough to start a drag. */
  async pickUp({ x, y }: Point): Promise<void> {
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + 6, y + 6);
  }
}

const FRESH_PROFILES = 5;

/** Times an action as the first in each of some profiles, so that nothing is warm. The last profile stays open. */
export async function inFreshProfiles(
  site: Site,
  action: (user: BrowserUser) => Promise<number>,
): Promise<{ user: BrowserUser; times: number[] }> {
  const times: number[] = [];
  for (;;) {
    const user = await BrowserUser.arrive(site);
    times.push(await action(user));
    if (times.length === FRESH_PROFILES) return { user, times };
    await user.leave();
  }
}

function isFirstOrLast(_: unknown, index: number, all: readonly unknown[]): boolean {
  return index === 0 || index === all.length - 1;
}

import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';

/**
 * Drives the designer in an ordinary Firefox with the mouse, the keyboard and the clipboard. Playwright needs a
 * patched Firefox that Debian does not ship, so `page` is Puppeteer's.
 */
class FirefoxDesigner {
  page;
  #downloads;

  constructor(page, downloads) {
    this.page = page;
    this.#downloads = downloads;
  }

  async loaded() {
    await this.page.waitForSelector('.view-line', { visible: true });
    await this.settled();
  }

  /** Waits until the canvas shows the current text and has been painted. */
  async settled() {
    await this.page.waitForSelector('[aria-label="Canvas"][aria-busy="false"]');
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async reload() {
    await this.page.waitForSelector('::-p-xpath(//*[text()="Saved"])');
    await this.page.reload();
    await this.loaded();
  }

  /** Presses keys together, such as `'Control', 'z'`, with the focus on the canvas. */
  async pressOnCanvas(...keys) {
    await this.page.focus('[aria-label="Canvas"]');
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
    await this.settled();
  }

  async pasteOnCanvas(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.pressOnCanvas(SHORTCUT_KEY, 'v');
  }

  /** Returns a point of the last element that matches, by shares of its width and height. */
  async pointOn(selector, across = 0.5, down = 0.5) {
    await this.settled();
    await this.page.waitForSelector(selector);
    const { x, y, width, height } = await (await this.page.$$(selector)).at(-1).boundingBox();
    return { x: x + width * across, y: y + height * down };
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x + 6, from.y + 6);
    await mouse.move(to.x, to.y, { steps: 4 });
    await mouse.up();
    await this.settled();
  }

  resourceNames() {
    return this.page.$$eval('[data-resource]', (cards) => cards.map((card) => card.dataset.resource).sort());
  }

  wireNames() {
    return this.page.$$eval('.react-flow__edge', (wires) => wires.map((wire) => wire.ariaLabel));
  }

  /** Clicks Export YAML, and returns the text of the file that Firefox saves. */
  async exported() {
    await this.page.click('::-p-aria(Export YAML[role="button"])');
    // Firefox creates the file empty, and replaces it when the download is complete.
    const paths = () => readdirSync(this.#downloads).map((name) => join(this.#downloads, name));
    await expect(() => {
      expect(paths()).toEqual([expect.stringMatching(/\.yaml$/)]);
      expect(readFileSync(paths()[0], 'utf8')).not.toBe('');
    }).toPass({ timeout: 30_000 });
    const [path] = paths();
    const text = readFileSync(path, 'utf8');
    rmSync(path);
    return text;
  }
}

export const SHORTCUT_KEY = process.platform === 'darwin' ? 'Meta' : 'Control';

/** The `firefox` fixture starts on a first visit, and fails the test if the page throws. */
export const test = base.extend({
  firefox: async ({ baseURL, viewport }, use, testInfo) => {
    const executablePath = findFirefox();
    testInfo.skip(!executablePath, 'Firefox is not installed');
    const downloads = testInfo.outputPath('downloads');
    mkdirSync(downloads, { recursive: true });
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: viewport,
      env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
      extraPrefsFirefox: {
        // Firefox has no clipboard permission that a test could grant.
        'dom.events.testing.asyncClipboard': true,
        // The value 2 makes Firefox use the folder below.
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'browser.download.alwaysOpenPanel': false,
      },
    });
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(baseURL);
      const designer = new FirefoxDesigner(page, downloads);
      await designer.loaded();
      await use(designer);
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  },
});

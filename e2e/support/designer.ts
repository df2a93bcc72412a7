import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { watchForPageErrors } from './page-errors';

export { expect };

/** The page object for the designer. Its methods use only the mouse, the keyboard and the clipboard. */
export class Designer {
  page;

  constructor(page) {
    this.page = page;
  }

  get canvas() {
    return this.page.getByRole('region', { name: 'Canvas' });
  }

  get resources() {
    return this.page.locator('[data-resource]');
  }

  get notice() {
    return this.page.locator('.notice');
  }

  card(name) {
    return this.page.locator(`[data-resource=${JSON.stringify(name)}]`);
  }

  standIn(caption) {
    return this.page.locator('[data-nature="stand-in"]', { hasText: caption });
  }

  /** Finds a wire by its accessible name, such as "web is attached to web_port". */
  wire(name) {
    return this.page.getByRole('group', { name, exact: true });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  paletteItem(name) {
    return this.page.getByRole('region', { name: 'Palette' }).getByRole('button', { name, exact: true });
  }

  /** The editor's line that holds a text. Monaco shows spaces as no-break spaces, which `hasText` allows for. */
  line(text) {
    return this.page.locator('.view-line', { hasText: text }).first();
  }

  async visit() {
    await this.page.goto('./');
    await this.loaded();
  }

  async loaded() {
    await expect(this.page.locator('.view-line').first()).toBeVisible();
    await this.settled();
  }

  /**
   * Waits until the worker has answered, and the canvas shows its answer and has stopped moving. Every method that reads
   * places from the canvas starts with this.
   */
  async settled() {
    do {
      await expect(this.canvas).toHaveAttribute('aria-busy', 'false');
      await this.#idle();
    } while ((await this.canvas.getAttribute('aria-busy')) !== 'false');
  }

  /** Lets the page do what it has put off until the next frame or a later task. That may ask the worker again. */
  #idle() {
    return this.page.evaluate(async () => {
      await document.fonts.ready;
      for (let frames = 0; frames < 2; frames++) {
        await new Promise(requestAnimationFrame);
        // A task of this priority runs only when no other is waiting.
        await scheduler.postTask(() => {}, { priority: 'background' });
      }
    });
  }

  async reload() {
    await expect(this.page.getByText('Saved', { exact: true })).toBeVisible();
    await this.page.reload();
    await this.loaded();
  }

  async pickFile(content, name = 'stack.yaml') {
    await this.page
      .getByLabel('Open files')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  }

  /** Makes a gesture that opens other work. The old work stays on show, with the same names, while files are read. */
  async opening(gesture) {
    const oldEditor = await this.page.locator('.view-lines').first().elementHandle();
    await gesture();
    await expect.poll(() => oldEditor.evaluate((element) => element.isConnected)).toBe(false);
    await this.loaded();
  }

  async open(content, name = 'stack.yaml') {
    await this.opening(() => this.pickFile(content, name));
    await expect(this.button(name)).toBeVisible();
  }

  /** Opens loose files as one project. `files` has their texts by name. */
  async openTogether(files) {
    const picked = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    }));
    await this.opening(() => this.page.getByLabel('Open files').setInputFiles(picked));
  }

  async startEmpty() {
    await this.page.getByRole('button', { name: 'new and earlier work' }).click();
    await this.opening(() => this.page.getByRole('menuitem', { name: 'New empty template' }).click());
    await expect(this.page.getByText('No resources yet')).toBeVisible();
  }

  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press('ControlOrMeta+V');
    await this.settled();
  }

  async pasteOnCanvas(text) {
    await this.canvas.focus();
    await this.paste(text);
  }

  async downloaded(gesture) {
    const download = this.page.waitForEvent('download');
    await gesture();
    return readFile(await (await download).path());
  }

  async exportAs(item) {
    await this.button('More exports').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  exportedBytes() {
    return this.downloaded(() => this.button('Export YAML').click());
  }

  async exportedByKeys() {
    return (await this.downloaded(() => this.page.keyboard.press('ControlOrMeta+S'))).toString();
  }

  async exported() {
    return (await this.exportedBytes()).toString();
  }

  /** Puts the cursor at the end of the line that holds a text. */
  async cursorAfter(text) {
    await this.line(text).click({ position: { x: 4, y: 8 } });
    await this.page.keyboard.press('End');
  }

  /** Monaco redraws its marks at any time, so the comparison is retried. */
  async expectOnLine(marks, text) {
    const offset = async () =>
      (await marks.first().boundingBox())?.y - (await this.line(text).boundingBox())?.y;
    await expect.poll(offset).toBe(0);
  }

  async press(...keys) {
    for (const key of keys) {
      // A dialog or menu starts to listen for Escape a frame after it appears.
      if (key === 'Escape') await this.#idle();
      await this.page.keyboard.press(key);
    }
    await this.settled();
  }

  /** Opens a list with a search box, which is the finder by default, and takes the best match for some words. */
  async find(words, shortcut = 'ControlOrMeta+K') {
    await this.press(shortcut);
    await expect(this.page.getByRole('dialog').getByRole('combobox')).toBeFocused();
    await this.page.keyboard.type(words);
    await this.press('Enter');
  }

  /** Starts a drag and keeps the mouse button down until `letGo`. `from` and `to` are locators or points. */
  async carry(from, to) {
    const { mouse } = this.page;
    await this.settled();
    const start = await pointOf(from);
    await mouse.move(start.x, start.y);
    await mouse.down();
    const end = await pointOf(to);
    await mouse.move(start.x + 6, start.y + 6);
    await mouse.move(end.x, end.y, { steps: 4 });
  }

  async letGo() {
    await this.page.mouse.up();
    await this.settled();
  }

  async drag(from, to) {
    await this.carry(from, to);
    await this.letGo();
  }

  /** A point of the canvas, by shares of its width and height. */
  async spot(across, down) {
    await this.settled();
    const { x, y, width, height } = await this.canvas.boundingBox();
    return { x: x + width * across, y: y + height * down };
  }

  grip(node) {
    return node.locator('> .grip').last();
  }

  /** A stack of several files opens in the Topology view. */
  async showResources() {
    await this.page.getByRole('button', { name: 'Resources', exact: true }).click();
    await this.settled();
  }

  /** Finds a server's card in the Topology view by its path in the stack. */
  server(path) {
    return this.page.locator(`.topology-card[data-path=${JSON.stringify(path)}]`);
  }

  /** Closes any panel and brings everything into view. */
  async showAll() {
    await this.settled();
    await this.canvas.focus();
    await this.press('Escape', 'Escape', 'f');
  }

  /** Draws a wire between two resources, and picks from the menu if `choice` is given. */
  async connect(from, to, choice?) {
    await this.showAll();
    await this.drag(this.grip(this.card(from)), this.card(to).locator('.node-name'));
    if (choice) await this.page.getByRole('menuitem', { name: choice }).click();
    await this.settled();
  }

  /** The point halfway along a wire. */
  async middleOf(wire) {
    await this.settled();
    return wire.locator('.wire-line').evaluate((path) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
      return { x, y };
    });
  }

  async clickWire(name) {
    const point = await this.middleOf(this.wire(name));
    await this.page.mouse.click(point.x, point.y);
    await expect(this.wire(name)).toHaveClass(/selected/);
  }

  async wireNames() {
    await this.settled();
    const names = await this.page
      .locator('.react-flow__edge')
      .evaluateAll((wires) => wires.map((wire) => wire.ariaLabel));
    return names.sort();
  }

  /** Returns each node's position by its name. Panning and zooming do not change these positions. */
  async places() {
    await this.settled();
    const entries = await this.page
      .locator('.react-flow__node')
      .evaluateAll((nodes) =>
        nodes.map((node) => [node.querySelector('.node-name').textContent, node.style.transform]),
      );
    return Object.fromEntries(entries);
  }
}

async function pointOf(place) {
  if (!('boundingBox' in place)) return place;
  const { x, y, width, height } = await place.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Every test starts on a first visit, and fails if the page throws, breaks its policy or asks another origin for anything. */
export const test = base.extend({
  designer: async ({ page, baseURL }, use) => {
    const faults = watchForPageErrors(page.context());
    page.context().on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL))
        faults.push(`Asked for ${request.url()}`);
    });
    const designer = new Designer(page);
    await designer.visit();
    await use(designer);
    expect(faults).toEqual([]);
  },
});

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { test as base, expect } from './inspector';

export { expect };

/** The page object for the file tree and the tabs, and for opening and exporting a whole project. */
export class Files {
  designer;
  page;

  constructor(designer) {
    this.designer = designer;
    this.page = designer.page;
  }

  get panel() {
    return this.page.getByRole('complementary', { name: 'Files' });
  }

  get tabs() {
    return this.page.locator('.file-tab');
  }

  /** Finds a row by its accessible name, such as "up.sh, missing". */
  row(name) {
    return this.page.getByRole('treeitem', { name, exact: true });
  }

  async choose(name, action) {
    await this.row(name).click({ button: 'right' });
    await this.page.getByRole('menuitem', { name: action }).click();
  }

  async openFolder(folder) {
    await this.designer.opening(() => this.page.getByLabel('Open folder').setInputFiles(folder));
    await expect(this.panel.getByRole('tree')).toBeVisible();
  }

  /** Drops files or folders of the disk, as a file manager does. */
  async drop(paths, target) {
    const { x, y, width, height } = await target.boundingBox();
    const session = await this.page.context().newCDPSession(this.page);
    const drag = {
      x: x + width / 2,
      y: y + height / 2,
      data: { items: [], files: paths, dragOperationsMask: 1 },
    };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, ...drag });
  }

  async applyEnvironments(paths) {
    await this.panel.getByRole('button', { name: /^Environments/ }).click();
    for (const path of paths) await this.page.getByRole('checkbox', { name: `Apply ${path}` }).check();
    await this.designer.button('Done').click();
    await this.designer.settled();
  }

  /** Exports a zip, and returns its bytes, its files without the sidecar, and the parsed sidecar. */
  async exportedZip() {
    await this.page.keyboard.press('ControlOrMeta+K');
    await this.page.getByRole('combobox', { name: /^Find a resource/ }).fill('Export zip');
    const zip = await this.designer.downloaded(() => this.page.keyboard.press('Enter'));
    const entries = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, Buffer.from(bytes)]);
    const { '.hotplate.json': sidecar, ...files } = Object.fromEntries(entries);
    return { zip, files, sidecar: JSON.parse(sidecar) };
  }
}

export function writeFolder(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const test = base.extend({ files: ({ designer }, use) => use(new Files(designer)) });

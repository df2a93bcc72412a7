import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect as base } from '@playwright/test';
import { startOpen } from './command';
import { Designer } from './designer';

/** Assertions wait longer here, because Heat is slow while it shares the processor with the browsers. */
export const expect = base.configure({ timeout: 60_000 });

/** Runs the built command on a new folder with these files, for the one cloud in a clouds.yaml of heat-server's. */
export async function serve(files, cloudsYaml) {
  const folder = mkdtempSync(join(tmpdir(), 'hotplate-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const variables = { HOME: folder, OS_CLIENT_CONFIG_FILE: cloudsYaml };
  const server = await startOpen([folder, '--port', '0', '--os-cloud', 'heat-test'], variables);
  return { ...server, folder, stop: () => server.stop().then(() => rmSync(folder, { recursive: true })) };
}

export type Served = Awaited<ReturnType<typeof serve>>;

/** The page object for a designer that is connected to a cloud. */
export class CloudDesigner extends Designer {
  get cloud() {
    return this.page.locator('[data-cloud]');
  }

  get form() {
    return this.page.getByRole('complementary', { name: 'Parameters' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  get panel() {
    return this.page.getByRole('region', { name: /^Stack / });
  }

  /** The stack's own status, in words. */
  get stackStatus() {
    return this.panel.locator('.stack-standing').getByRole('status');
  }

  /** A row of the panel: a resource by its path, such as `pool/0`, or an output. */
  row(name) {
    return this.panel.getByRole('listitem', { name, exact: true });
  }

  status(name) {
    return this.page
      .locator(`.node:has(> [data-resource="${name}"]), [data-resource="${name}"]`)
      .locator('> .status-mark');
  }

  async visit(url) {
    await this.page.goto(url);
    await this.loaded();
  }

  async choose(item) {
    await this.cloud.click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async create(name) {
    await this.form.getByLabel('Stack name').fill(name);
    await this.button('Create stack').click();
  }

  async retype(line, length, text) {
    await this.cursorAfter(line);
    await this.press(...Array(length).fill('Backspace'));
    await this.page.keyboard.insertText(text);
    await this.settled();
  }

  /** Follows a link such as "main.yaml, line 11", and checks that the cursor gets there. */
  async goToLine(file, line) {
    await this.button(`${file}, line ${line}`).click();
    await expect(this.page.locator('.active-line-number')).toHaveText(String(line));
  }
}

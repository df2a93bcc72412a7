import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { HEADER } from '../src/testing/project';
import { expect, test, writeFolder } from './support/files';

const SHOP = {
  'main.yaml': `${HEADER}
parameters:
  flavor: {type: string, default: m1.tiny}

resources:
  web:
    type: OS::Nova::Server
    properties:
      image: debian-12
      flavor: {get_param: flavor}
      user_data: {get_file: scripts/up.sh}  # Runs once
  db:
    type: lib/db.yaml
    properties: {size: 20}

outputs:
  address: {value: {get_attr: [db, ip]}}
`,
  'scripts/up.sh': '#!/bin/sh\r\necho up\r\n',
  'env/dev.yaml': 'parameters:\n  flavor: m1.small\n',
  'env/prod.yaml': 'parameters:\n  flavor: m1.large\n',
  'logo.png': Buffer.from([0x89, 0x50, 0, 0xff, 13, 10]),
};

test('a dropped folder gets its environments, a missing template and new paths, and comes back from a zip', async ({
  designer,
  files,
  inspector,
  page,
}, testInfo) => {
  const folder = writeFolder(testInfo.outputPath('shop'), { ...SHOP, '.git/HEAD': '' });
  await designer.opening(() => files.drop([folder], designer.canvas));
  await expect(files.row('db.yaml, missing')).toBeVisible();
  await expect(files.tabs).toHaveText(['main.yaml']);

  await files.applyEnvironments(['env/dev.yaml', 'env/prod.yaml']);
  await designer.button('Parameters').click();
  const flavor = page.getByRole('complementary', { name: 'Parameters' }).getByLabel('flavor');
  await expect(flavor).toHaveValue('m1.large');
  // The tree has made way for the form, and comes back when asked for.
  await expect(files.panel).toBeHidden();
  await page.keyboard.press('ControlOrMeta+B');
  await files.panel.getByRole('button', { name: /^Environments/ }).click();
  await designer.button('Move prod.yaml up').click();
  await designer.button('Done').click();
  await expect(flavor).toHaveValue('m1.small');
  await designer.button('Close parameters').click();

  await files.row('dev.yaml, environment 2').click();
  await expect(page.getByRole('checkbox', { name: 'Applies to main.yaml' })).toBeChecked();
  await designer.cursorAfter('flavor: m1.small');
  await page.keyboard.type('\nflavr: x');
  await designer.expectOnLine(page.locator('.squiggly-warning'), 'flavr');
  expect((await new AxeBuilder({ page }).exclude('.editor').analyze()).violations).toEqual([]);
  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Backspace');
  await designer.button('Close dev.yaml').click();
  await designer.loaded();

  await inspector.show('db');
  await inspector.button('Create it').click();
  await expect(designer.line('size:')).toBeVisible();
  await expect(designer.line('ip:')).toBeVisible();

  await files.row('up.sh').click();
  await expect(page.getByRole('region', { name: 'About this file' })).toContainText('main.yaml, line 12');
  await page.keyboard.press('F2');
  await expect(page.getByLabel('Path')).toBeFocused();
  await page.keyboard.type('boot\n');
  await files.row('boot.sh').dragTo(files.row('lib'));
  await expect(designer.notice).toContainText('is now lib/boot.sh. 1 reference followed.');
  await files.choose('boot.sh', 'Delete');
  await expect(files.row('boot.sh, missing')).toBeVisible();
  await designer.notice.getByRole('button', { name: 'Undo' }).click();
  await files.drop(
    [join(writeFolder(testInfo.outputPath('more'), { 'down.sh': 'halt' }), 'down.sh')],
    files.row('lib'),
  );
  await expect(files.row('down.sh')).toBeVisible();

  const { zip, files: exported } = await files.exportedZip();
  expect(exported).toEqual({
    'main.yaml': Buffer.from(SHOP['main.yaml'].replace('scripts/up.sh', 'lib/boot.sh')),
    'lib/boot.sh': Buffer.from(SHOP['scripts/up.sh']),
    'lib/down.sh': Buffer.from('halt'),
    'lib/db.yaml': expect.any(Buffer),
    'env/dev.yaml': Buffer.from(SHOP['env/dev.yaml']),
    'env/prod.yaml': Buffer.from(SHOP['env/prod.yaml']),
    'logo.png': SHOP['logo.png'],
  });
  await designer.startEmpty();
  await designer.pickFile(zip, 'shop.zip');
  await expect(files.row('prod.yaml, environment 1')).toBeVisible();
  await expect(designer.card('db')).toBeVisible();
});

test('a URL is fetched only when that is asked for, and a missing file can be picked', async ({
  designer,
  inspector,
  page,
  baseURL,
}) => {
  const url = new URL('remote/db.yaml', baseURL).href;
  let requests = 0;
  await page.context().route(url, (route) => {
    requests++;
    return route.fulfill({
      body: `${HEADER}parameters:\n  size: {type: number}\n  replicas: {type: number}\n`,
    });
  });
  await designer.open(SHOP['main.yaml'].replace('lib/db.yaml', url));
  await inspector.show('db');
  await expect(inspector.panel).toContainText(`${url} is not fetched`);
  expect(requests).toBe(0);
  await inspector.button('Fetch it').click();
  await expect(inspector.panel).toContainText('replicas');

  await inspector.show('web');
  const chooser = page.waitForEvent('filechooser');
  await inspector.button('Pick a file…').click();
  await (await chooser).setFiles({
    name: 'any.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from('#!/bin/sh\n'),
  });
  await expect(page.getByRole('treeitem')).toHaveText([
    'scripts',
    'up.sh',
    /^stack.yaml/,
    'Outside the workspace',
    /db.yamlcopy$/,
  ]);
  expect(requests).toBe(1);
});

import { expect, test } from './support/files';

const NODE = 'heat_template_version: 2021-04-16\nresources:\n    node:\n        type: OS::Heat::None\n';

test('text, resources and lines are found across the files of a project', async ({
  designer,
  files,
  page,
}) => {
  await files.openFolder('examples/shop');
  await expect(designer.button('stack.yaml')).toBeVisible();
  await designer.exported();
  await expect(designer.notice).toContainText('Exported only stack.yaml. The stack also needs');

  await page.keyboard.press('ControlOrMeta+Shift+F');
  await page.getByRole('combobox', { name: 'Search all files' }).fill('CIRROS');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('1 line in 1 file');
  await page.keyboard.press('Enter');
  await expect(designer.line('image: cirros')).toBeVisible();
  await expect(page.getByRole('textbox', { name: /^File text/ })).toBeFocused();
  await page.keyboard.insertText('debian');

  await page.keyboard.press('ControlOrMeta+G');
  await page.getByRole('textbox', { name: /^Line, from 1/ }).fill('3:14');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('textbox', { name: /^File text/ })).toBeFocused();
  await page.keyboard.insertText('1');
  expect(await designer.exportedByKeys()).toContain('  image: debian\n  web_count: 13\n');

  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('combobox', { name: /^Find a resource/ }).fill('router');
  await page.getByRole('group', { name: 'In other files' }).getByRole('option').first().click();
  await expect(designer.line('type: OS::Neutron::Router')).toBeVisible();
  await expect(page.locator('.inspector')).toContainText('OS::Neutron::Router');
});

test('the editor indents as the text does, and by 2 in a new template', async ({ designer, page }) => {
  await designer.startEmpty();
  await designer.cursorAfter('heat_template_version');
  await designer.press('Enter');
  for (const line of ['outputs:', 'x1:', 'value: 1']) {
    await page.keyboard.type(line);
    await expect(designer.line(line)).toBeVisible();
    await designer.press('Escape', 'Enter');
  }
  await page.keyboard.press('Backspace');
  await page.keyboard.insertText('x2: {value: 2}');
  expect(await designer.exportedByKeys()).toContain('outputs:\n  x1:\n    value: 1\n  x2: {value: 2}');

  await designer.press('ControlOrMeta+A');
  await designer.paste(NODE);
  await designer.cursorAfter('type: OS::Heat::None');
  await designer.press('Enter', 'Backspace');
  await page.keyboard.insertText('x3: {}');
  expect(await designer.exportedByKeys()).toBe(`${NODE}    x3: {}\n`);
});

test('a paste over the starter takes its names, and a new visit opens what was open last', async ({
  designer,
  page,
}) => {
  const workMenu = page.getByRole('button', { name: 'new and earlier work' });
  await designer.cursorAfter('heat_template_version');
  await designer.press('ControlOrMeta+A');
  await designer.paste(`node.yaml\n\n${NODE}`);
  await expect(designer.button('node.yaml')).toBeVisible();
  await expect(workMenu).not.toContainText('Web server');
  await expect(page.getByRole('textbox', { name: /^Template text/ })).toBeFocused();
  await designer.press('ControlOrMeta+Z');
  await expect(workMenu).toContainText('Web server');
  await designer.press('ControlOrMeta+Y');

  await designer.pasteOnCanvas(`node.yaml\n\n${NODE.replace('node:', 'other:')}`);
  await workMenu.click();
  await page.getByRole('menuitem', { name: 'Earlier work' }).click();
  const rows = page.locator('.work-list li');
  await expect(rows).toContainText(['node.yaml: other', 'node.yaml: node']);
  await rows.last().getByRole('button', { name: 'Rename node' }).click();
  await page.keyboard.type('Renamed\n');
  await expect(rows.first()).toContainText('Renamed');

  const visit = await page.context().newPage();
  await visit.goto('./');
  await expect(visit.locator('[data-resource="other"]')).toBeVisible();
});

test('Paste in the context menu opens a share link', async ({ designer, page }) => {
  await designer.exportAs('Share link');
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await designer.press('Escape');
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), link);
  const { x, y } = await designer.spot(0.97, 0.5);
  await page.mouse.click(x, y, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Paste' }).click();
  await expect(designer.notice).toContainText('from a share link');
});

test('a double click on a card at the right does not reach the inspector', async ({ designer, page }) => {
  await designer.open(`heat_template_version: 2021-04-16
resources:
  disk: {type: OS::Cinder::Volume, properties: {size: 1, name: data}}
`);
  await designer.card('disk').click();
  await designer.settled();
  const field = page.locator('.inspector').getByRole('textbox', { name: 'size' });
  const { x, y } = await field.boundingBox();
  const point = { x: x + 30, y: y + 12 };
  await designer.press('Escape');
  await designer.drag(designer.card('disk'), point);
  await designer.canvas.focus();
  await designer.press('Escape', 'Escape');

  const card = await designer.card('disk').boundingBox();
  expect(card.x).toBeLessThan(point.x);
  await page.mouse.click(point.x, point.y);
  await expect(field).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await designer.settled();
  await expect(page.locator('.inspector :focus')).toHaveCount(0);
});

test('in a small window, ranges, fields and buttons stay in sight', async ({ designer, page }) => {
  await page.setViewportSize({ width: 1024, height: 650 });
  await designer.card('allow_web').click();
  for (const [column, text] of [
    ['ports', '30000-32767'],
    ['remote', '192.168.100.128/25'],
    ['remote', '2001:0db8:aaaa:bbbb:cccc:dddd:eeee:0000/112'],
  ]) {
    const cell = page.getByLabel(`${column} of rule 1`);
    await cell.fill(text);
    await cell.blur();
    expect(await cell.evaluate((input) => input.scrollWidth - input.clientWidth)).toBe(0);
  }

  await page.setViewportSize({ width: 1366, height: 650 });
  await designer.canvas.focus();
  await designer.press('ControlOrMeta+A', 'd', 'v');
  await designer.button('Totals').click();
  await page.getByTitle('Problems').click();
  await expect(page.getByLabel('public_net', { exact: true })).toBeInViewport({ ratio: 1 });
  await expect(designer.button('Save to environment')).toBeInViewport({ ratio: 1 });

  await designer.find('Extract to nested');
  await expect(page.getByLabel('Resource name')).toBeInViewport({ ratio: 1 });
  await expect(designer.button('Extract')).toBeInViewport({ ratio: 1 });
});

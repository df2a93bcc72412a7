import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { unzipSync } from 'fflate';
import { hasHeat, runOracle } from '../src/testing/oracle';
import { expect, test } from './support/inspector';

test('a shop is built from an empty template in few actions, with no YAML typed', async ({
  designer,
  page,
}) => {
  test.skip(!hasHeat, 'needs real Heat');
  test.slow();
  await designer.startEmpty();
  let actions = 0;
  const act = async (gesture) => {
    actions++;
    await gesture();
    await designer.settled();
  };
  const dialog = page.getByRole('dialog');
  const heading = (path) => designer.server(path).locator('.node-name').first();
  const addBlock = async (label) => {
    await act(() => designer.paletteItem('All types').click());
    await act(() => page.getByRole('option', { name: new RegExp(`^${label}`) }).click());
  };
  const rename = async (name) => {
    await act(() => designer.press('F2'));
    await act(() => page.keyboard.type(`${name}\n`));
  };
  const allow = async (from, to, preset) => {
    await designer.server(from).hover();
    await act(() => designer.drag(designer.server(from).locator('.grip').first(), heading(to)));
    await act(() => dialog.getByRole('button', { name: preset }).click());
  };

  await addBlock('A server reachable by SSH');
  await rename('bastion');
  await addBlock('A load balancer');
  await act(() => dialog.getByLabel('With a floating IP').check());
  await act(() => dialog.getByRole('button', { name: 'Add' }).click());
  await act(async () => {
    await designer.canvas.focus();
    await designer.press('Escape', 'Escape', 'y', 'r');
  });
  await act(() =>
    designer.drag(designer.paletteItem('Server'), page.locator('.zone .node-name', { hasText: /^network$/ })),
  );
  await rename('db');
  await act(() => designer.showAll());
  await act(() => designer.drag(designer.paletteItem('Volume'), heading('db')));
  await act(() => designer.showAll());
  await allow('web/0/server', 'db', 'PostgreSQL');
  await allow('bastion', 'web/0/server', 'SSH');
  await allow('bastion', 'db', 'SSH');

  expect(actions).toBeLessThanOrEqual(25);
  const flows = page.getByRole('region', { name: 'Inside the stack' });
  for (const flow of [
    /load_balancer → web.* 80/,
    /web → db.* 5432/,
    /bastion → web.* 22/,
    /bastion → db.* 22/,
  ])
    await expect(flows.getByRole('listitem').filter({ hasText: flow })).toHaveCount(1);
  await expect(page.getByRole('contentinfo')).toContainText('0 errors');

  const zip = unzipSync(await designer.downloaded(() => designer.exportAs('Export zip')));
  const info = test.info();
  for (const [path, bytes] of Object.entries(zip)) writeFileSync(info.outputPath(basename(path)), bytes);
  writeFileSync(info.outputPath('batch.list'), 'stack.yaml -P admin_range=203.0.113.0/24');
  const [{ create }] = runOracle(info.outputPath(), ['--batch', 'batch.list']);
  expect(create).toMatchObject({ valid: true });
});

test('a wire joins the blocks for a load balancer and a scaling group, as one undo step', async ({
  designer,
  page,
}) => {
  await designer.startEmpty();
  const dialog = page.getByRole('dialog');
  const pick = async (block) => {
    await designer.paletteItem('All types').click();
    await page.getByRole('option', { name: block }).click();
  };
  await pick(/^A scaling group/);
  await pick(/^A load balancer/);
  await dialog.getByLabel('It serves').selectOption('Nothing yet');
  await dialog.getByRole('button', { name: 'Add' }).click();
  await expect(page.locator('.react-flow__node.selected [data-resource]').first()).toHaveAttribute(
    'data-resource',
    'load_balancer',
  );
  await designer.press('Escape');
  const before = await designer.exported();
  await designer.showAll();

  await designer.connect('scaling_group', 'load_balancer');
  await expect(dialog.getByRole('textbox')).toHaveValue('80');
  await dialog.getByRole('button', { name: 'Add members' }).click();
  await designer.settled();
  expect(await designer.exported()).toContain('type: scaling_group_member.yaml');
  await expect(page.getByRole('contentinfo')).toContainText('0 warnings');
  await designer.button('Undo').click();
  expect(await designer.exported()).toBe(before);
});

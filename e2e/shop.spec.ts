import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/files';

const SHOP = 'examples/shop';

test('the shop is read and edited through its files in the Topology view', async ({
  designer,
  files,
  inspector,
  page,
}) => {
  await files.openFolder(SHOP);
  await files.applyEnvironments(['env/prod.yaml']);
  await designer.showAll();
  const db = designer.server('db/server');
  await expect(db).toHaveAttribute('data-network', 'nets/data');
  const zone = page.locator('.zone', { hasText: '10.0.2.0/24' });
  const [card, box] = [await db.boundingBox(), await zone.boundingBox()];
  expect(card.y > box.y && card.y + card.height < box.y + box.height).toBe(true);

  await db.locator('.node-name').first().click();
  await expect(files.tabs.last()).toContainText('db.yaml');
  await expect(inspector.title).toHaveText('server');
  await expect(designer.line('type: OS::Nova::Server')).toBeVisible();

  await designer.showAll();
  const web = designer.server('web/0/server');
  await designer.carry(designer.paletteItem('Volume'), web.locator('.node-name').first());
  await expect(page.locator('.drag-label')).toContainText(
    'An edit changes all that is made from web.yaml: 3 stacks.',
  );
  await designer.letGo();
  await expect(web).toContainText('volume');
  const original = readFileSync(join(SHOP, 'web.yaml'), 'utf8');
  const edited = await designer.exported();
  expect(edited).toContain('OS::Cinder::VolumeAttachment');
  expect(edited.split('\n')).toEqual(expect.arrayContaining(original.split('\n')));

  await designer.canvas.focus();
  await designer.press('ControlOrMeta+Z');
  await expect(web).not.toContainText('volume');
  expect(await designer.exported()).toBe(original);
});

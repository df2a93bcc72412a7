import { expect, test } from './support/files';

test.beforeEach(async ({ designer, files, page }) => {
  await files.openFolder('examples/shop');
  await files.applyEnvironments(['env/prod.yaml']);
  await designer.canvas.focus();
  await designer.press('y', 'r');
  await expect(page.locator('.wire-label', { hasText: '5432' })).toBeVisible();
});

const panelOf = (page) => page.getByRole('complementary', { name: 'Traffic' });

async function ask(page, from, to, ports) {
  const panel = panelOf(page);
  await panel.getByLabel('From', { exact: true }).fill(from);
  await panel.getByLabel('To', { exact: true }).fill(to);
  await panel.getByLabel('Protocol and port').fill(ports);
  return panel.getByRole('status');
}

test('an arrow leads to the rule that allows it, and is in the export', async ({ designer, page }) => {
  const panel = panelOf(page);
  const open = panel.getByRole('region', { name: 'Open to the internet' });
  await expect(open.getByRole('listitem')).toHaveCount(2);
  await expect(open).not.toContainText('db');
  expect(String(await designer.downloaded(() => designer.exportAs('Export Mermaid')))).toContain('5432');

  await page.locator('.wire-label', { hasText: '5432' }).click();
  await panel.getByRole('list', { name: 'Allowed by' }).getByRole('button').click();
  await expect(designer.line('5432').first()).toBeVisible();
});

test('a question that is answered no is allowed by one button, and undone', async ({ designer, page }) => {
  const answer = await ask(page, 'bastion', 'db', 'tcp 5432');
  await expect(answer.locator('strong')).toHaveText('No.');
  await answer.getByRole('button', { name: /^Allow/ }).click();
  await expect(answer.locator('strong')).toHaveText('Yes.');
  await designer.button('Undo').click();
  await expect(answer.locator('strong')).toHaveText('No.');
});

test('an arrow is drawn between two cards, and deleted again', async ({ designer, page }) => {
  const answer = await ask(page, 'bastion', 'db', '3306');
  await expect(answer.locator('strong')).toHaveText('No.');
  const bastion = designer.server('bastion');
  await bastion.hover();
  await designer.drag(
    bastion.locator('.grip').first(),
    designer.server('db/server').locator('.node-name').first(),
  );
  await page.getByRole('dialog').getByRole('button', { name: 'MySQL' }).click();
  await expect(answer.locator('strong')).toHaveText('Yes.');

  await page.locator('.wire-label', { hasText: '3306' }).click();
  await designer.press('Delete');
  await expect(answer.locator('strong')).toHaveText('No.');
});

import AxeBuilder from '@axe-core/playwright';
import { askHeat, hasHeat } from '../src/testing/oracle';
import { expect, test } from './support/designer';
import { SHOP } from './support/templates';

async function choose(designer, shortcut, query) {
  await designer.find(query, shortcut);
  await expect(designer.page.getByRole('dialog')).toHaveCount(0);
}

async function seriousViolations(designer) {
  await designer.settled();
  const { violations } = await new AxeBuilder({ page: designer.page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('the keyboard alone builds, wires, moves and renames', async ({ designer, page }) => {
  test.skip(!hasHeat, 'needs real Heat');
  await choose(designer, 'ControlOrMeta+K', 'new empty');
  await choose(designer, 'a', 'network');
  await choose(designer, 'a', 'server');
  await choose(designer, 'c', 'network port');
  await choose(designer, 'c', 'new floating');

  await choose(designer, 'ControlOrMeta+K', 'server');
  await expect(page.getByRole('group', { name: 'server, Server' })).toBeFocused();
  const before = await designer.places();
  await designer.press('Shift+ArrowDown');
  expect((await designer.places()).server).not.toBe(before.server);
  await designer.press('F2');
  await page.keyboard.type('app\n');
  await expect(designer.wire('app is attached to server_port')).toBeAttached();
  await expect(designer.wire('server_ip is attached to server_port')).toBeAttached();

  const text = await designer.exportedByKeys();
  expect(askHeat([text])[0].create).toMatchObject({ valid: true });
});

test('Tab leaves the editor after Escape, and reaches wires, which keys move and delete', async ({
  designer,
  page,
}) => {
  await designer.open(`${SHOP}  spare_net: {type: OS::Neutron::Net}\n`);
  await designer.cursorAfter('heat_template_version');
  await designer.press('Escape', 'Tab');
  await expect(page.getByRole('separator')).toBeFocused();

  await designer.press('F6', 'Tab');
  await expect(designer.wire('web is attached to web_port')).toBeFocused();
  await designer.press('Tab', 'Enter');
  await choose(designer, 'c', 'spare_net');
  await expect(designer.wire('web_port is attached to spare_net')).toBeAttached();

  await designer.press('F6', 'Tab', 'Enter', 'Shift+F10');
  await expect(page.getByRole('menu')).toBeVisible();
  await designer.press('End');
  await expect(page.getByRole('menuitem', { name: 'Delete' })).toBeFocused();
  await designer.press('Enter');
  await expect(designer.wire('web is attached to web_port')).toHaveCount(0);
});

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('axe finds nothing serious', async ({ designer, page }) => {
      await designer.open(SHOP.replace('get_resource: web_port', 'get_resource: lost'));
      await designer.card('web').click();
      await page.getByTitle('Problems', { exact: true }).click();
      expect(await seriousViolations(designer)).toEqual([]);

      for (const shortcut of ['ControlOrMeta+K', '?', 'F2', 'Shift+F10']) {
        await designer.press('F6');
        await designer.press(shortcut);
        await expect(page.getByRole('dialog').or(page.getByRole('menu'))).toBeVisible();
        expect(await seriousViolations(designer)).toEqual([]);
        await designer.press('Escape');
      }
    });
  });
}

test('both panes fit at 1024 px, and are tabs below that', async ({ designer, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await expect(designer.line('heat_template_version')).toBeVisible();
  await expect(designer.button('Dark theme')).toBeInViewport({ ratio: 0.999 });

  await page.setViewportSize({ width: 700, height: 800 });
  await expect(page.getByRole('tab', { name: 'Canvas' })).toHaveAttribute('aria-selected', 'true');
  await expect(designer.line('heat_template_version')).toBeHidden();
  await designer.card('nginx').click();
  await page.getByRole('tab', { name: 'YAML' }).click();
  await expect(designer.line('apt-get install')).toBeInViewport();
});

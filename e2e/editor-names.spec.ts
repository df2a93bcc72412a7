import { expect, test } from './support/files';
import { stepsOnCopies } from './support/steps-on-copies';
import { SHOP } from './support/templates';

const cursorLine = (page) => page.locator('.active-line-number').first();

test(
  'the editor follows and changes names',
  stepsOnCopies(SHOP, {
    'definition, references and outline lead to their lines': async ({ designer, page }) => {
      await designer.cursorAfter('get_resource: shop_net');
      await designer.press('ArrowLeft', 'F12');
      await expect(cursorLine(page)).toHaveText('20');

      await designer.press('Shift+F12');
      await expect(page.locator('.ref-tree .monaco-list-row')).toHaveCount(3);
      await designer.press('ArrowDown', 'Enter');
      await expect(page.locator('.ref-tree')).toBeHidden();
      await expect(cursorLine(page)).toHaveText('26');

      await designer.press('ControlOrMeta+Shift+O');
      await expect(page.locator('.quick-input-list .label-name')).toHaveText(
        ['flavor', 'web', 'web_port', 'shop_net', 'shop_subnet', 'disk'].map(
          (name) => new RegExp(`${name}$`),
        ),
      );
      await page.keyboard.type('disk');
      await expect(page.locator('.quick-input-list .focused')).toContainText('disk');
      await designer.press('Enter');
      await expect(cursorLine(page)).toHaveText('29');

      await designer.line('disk:').click({ button: 'right' });
      await expect(page.getByRole('menuitem', { name: 'Go to Symbol' })).toBeVisible();
    },

    'F2 renames everywhere in one step, keeps the node’s place, and refuses a taken name': async ({
      designer,
      page,
    }) => {
      const rename = async (name) => {
        await designer.cursorAfter('- port:');
        await designer.press('ArrowLeft', 'F2');
        await expect(page.locator('.rename-input')).toBeFocused();
        await page.keyboard.type(name);
        await designer.press('Enter');
      };
      const { web_port: place } = await designer.places();
      await rename('disk');
      await expect(designer.notice).toContainText('disk is taken');

      await rename('nic');
      await expect(designer.card('nic')).toBeVisible();
      expect((await designer.places()).nic).toBe(place);
      expect(await designer.exported()).toBe(SHOP.replaceAll('web_port', 'nic'));
      await designer.press('ControlOrMeta+Z');
      expect(await designer.exported()).toBe(SHOP);
    },
  }),
);

test('definition, references and rename cross files', async ({ designer, files, page }) => {
  await files.openFolder('examples/shop');
  await files.applyEnvironments(['env/prod.yaml']);
  await designer.cursorAfter('type: network.yaml');
  await designer.press('ArrowDown', 'ArrowDown', 'Home', 'F12');
  await expect(designer.line('front_subnet:')).toBeVisible();
  await expect(cursorLine(page)).toHaveText('3');

  await designer.press('Shift+F12');
  const callerRow = page.locator('.ref-tree .monaco-list-row', { hasText: 'stack.yaml' });
  await callerRow.click();
  await page.locator('.ref-tree .monaco-list-row', { hasText: /^public_net: \{get_param/ }).dblclick();
  await expect(designer.line('type: network.yaml')).toBeVisible();
  await expect(cursorLine(page)).toHaveText('14');

  await designer.press('F2');
  await expect(page.locator('.rename-input')).toBeFocused();
  await page.keyboard.type('outside\n');
  await expect(designer.notice).toContainText('outside is also renamed in network.yaml.');
  await expect(designer.line('outside: {get_param: public_net}')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText('0 errors');
});

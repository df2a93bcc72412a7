import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';
import { SHOP } from './support/templates';

const rows = (page) => page.locator('.suggest-widget.visible .monaco-list-row .label-name');

test(
  'the editor completes',
  stepsOnCopies(SHOP, {
    'a resource is written from suggestions, in the file’s habits': async ({ designer, page }) => {
      const take = async (typed, first) => {
        await page.keyboard.type(typed);
        await expect(rows(page).first()).toHaveText(first);
        await page.keyboard.press('Enter');
      };
      await designer.cursorAfter('size: 20');
      await designer.press('Enter', 'Backspace');
      await page.keyboard.type('db:\n');
      await take('ty', 'type');
      await take('OS::Nova::Se', 'OS::Nova::Server');
      await take('\npro', 'properties');
      await take('', 'flavor');
      await take('get_p', 'get_param');
      await take('', 'flavor');
      await designer.press('End', 'Enter');
      await take('netw', 'networks');
      await take('netw', 'network');
      await designer.press('Control+Space');
      await take('', 'get_resource: shop_net');

      const added = `  db:
    type: OS::Nova::Server
    properties:
      flavor: {get_param: flavor}
      networks:
      - network: {get_resource: shop_net}
`;
      expect(await designer.exported()).toBe(SHOP + added);
      await expect(designer.card('db')).toBeVisible();
    },

    'Enter after a finished value makes a new line': async ({ designer, page }) => {
      await designer.cursorAfter('size: 20');
      await designer.press('Enter');
      await page.keyboard.type('depends_on: we');
      await expect(rows(page)).toHaveText(['web', 'web_port']);
      await page.keyboard.type('b\ndescription: get_\ndeletion_policy: Retain\n# ty\nme');
      await expect(rows(page).first()).toHaveText('metadata');
      // Having closed the list, Tab still indents.
      await designer.press('Escape', 'Tab');
      const added =
        '    depends_on: web\n    description: get_\n    deletion_policy: Retain\n    # ty\n    me  \n';
      expect(await designer.exported()).toBe(SHOP + added);
    },
  }),
);

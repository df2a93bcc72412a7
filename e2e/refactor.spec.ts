import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';
import { linesLost, SHOP } from './support/templates';

test(
  'resources are renamed, deleted, duplicated and copied',
  stepsOnCopies(SHOP, {
    'a rename takes the references and the place along, and refuses a taken name': async ({
      designer,
      page,
    }) => {
      const { shop_net: place } = await designer.places();
      await designer.card('shop_net').locator('.node-name').click({ button: 'right' });
      await page.getByRole('menuitem', { name: 'Rename' }).click();
      await expect(page.getByLabel('New name')).toBeFocused();
      await page.keyboard.type('disk\n');
      await expect(page.getByRole('dialog')).toContainText('disk is taken');

      await page.getByLabel('New name').fill('lan');
      await designer.press('Enter');
      expect(await designer.exported()).toBe(SHOP.replaceAll('shop_net', 'lan'));
      expect((await designer.places()).lan).toBe(place);
    },

    'a delete first shows what refers to the resource, and is one undo step': async ({ designer, page }) => {
      await designer.card('web_port').click();
      await designer.press('Delete');
      const dialog = page.getByRole('dialog', { name: 'Delete web_port?' });
      await expect(dialog.getByRole('listitem')).toHaveText([/web.*networks\[0\].*will be removed/]);
      await designer.press('Enter');
      expect(await designer.exported()).toBe(SHOP.replace(/ {6}networks:.*?shop_net}\n/s, ''));

      await designer.press('ControlOrMeta+Z');
      expect(await designer.exported()).toBe(SHOP);
    },

    'a reference that cannot simply go stays as a visible problem': async ({ designer, page }) => {
      await designer.card('shop_net').locator('.node-name').click();
      await designer.press('Delete');
      await expect(page.getByRole('dialog', { name: 'Delete shop_net and shop_subnet?' })).toContainText(
        'stays, for you to fix',
      );
      await designer.press('Enter');
      await expect(page.locator('[data-nature="stub"]')).toContainText('shop_net');
    },

    'several cards are selected, moved and duplicated together': async ({ designer }) => {
      const before = await designer.places();
      await designer.card('web').click();
      await designer.card('web_port').click({ modifiers: ['Shift'] });
      await designer.drag(designer.card('web'), await designer.spot(0.25, 0.75));
      const after = await designer.places();
      expect(
        Object.keys(before)
          .filter((name) => before[name] !== after[name])
          .sort(),
      ).toEqual(['web', 'web_port']);

      await designer.press('ControlOrMeta+D');
      await expect(designer.wire('web_2 is attached to web_port_2')).toBeAttached();
      await expect(designer.wire('web_port_2 is attached to shop_net')).toBeAttached();
      expect(linesLost(SHOP, await designer.exported())).toEqual([]);
    },

    'an area is selected, copied and pasted into another template with its parameters': async ({
      designer,
      page,
    }) => {
      await page.keyboard.down('Shift');
      await designer.drag(await designer.spot(0.16, 0.15), await designer.spot(0.95, 0.8));
      await page.keyboard.up('Shift');
      await designer.press('ControlOrMeta+C');
      await expect(designer.notice).toContainText('Selection copied.');

      await designer.startEmpty();
      await designer.canvas.focus();
      await designer.press('ControlOrMeta+V');
      await expect(designer.resources).toHaveCount(5);
      expect(await designer.exported()).toContain('parameters:\n  flavor: {type: string, default: m1.small}');
    },

    'a duplicated server gets a port of its own': async ({ designer }) => {
      await designer.card('web').click();
      await designer.press('ControlOrMeta+D');
      await expect(designer.wire('web_2 is attached to web_port_2')).toBeAttached();
    },

    'a cut shows what refers to the resource, and a delete leaves the focus on the canvas': async ({
      designer,
      page,
    }) => {
      await designer.card('web_port').click();
      await designer.press('ControlOrMeta+X');
      await page
        .getByRole('dialog', { name: 'Delete web_port?' })
        .getByRole('button', { name: 'Cancel' })
        .click();
      await designer.card('disk').click();
      await designer.press('Delete');
      await expect(designer.canvas).toBeFocused();
    },
  }),
);

import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';
import { SHOP } from './support/templates';

test(
  'the text and the canvas stay in step',
  stepsOnCopies(SHOP, {
    'typing a resource draws it, and moves nothing else': async ({ designer, page }) => {
      const before = await designer.places();
      await designer.cursorAfter('size: 20');
      await designer.press('Enter', 'Backspace');
      await page.keyboard.type('spare:\ntype: OS::Cinder::Volume');
      await expect(designer.card('spare')).toContainText('Volume');
      expect(await designer.places()).toEqual({ ...before, spare: expect.any(String) });
      expect(await designer.exported()).toBe(`${SHOP.trimEnd()}\n  spare:\n    type: OS::Cinder::Volume\n`);
    },

    'a name that is retyped keeps its place': async ({ designer, page }) => {
      await designer.drag(designer.card('disk'), await designer.spot(0.25, 0.2));
      const { disk } = await designer.places();
      await designer.cursorAfter('disk:');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.type('_one');
      await expect(designer.card('disk_one')).toBeVisible();
      expect((await designer.places()).disk_one).toBe(disk);
    },

    'selecting a card tints its lines and dims what it has nothing to do with': async ({
      designer,
      page,
    }) => {
      await designer.card('web_port').click();
      await expect(page.locator('.selected-lines')).toHaveCount(4);
      await designer.expectOnLine(page.locator('.selected-lines'), /web_port:/);
      await expect(page.locator('.react-flow__node:not(.related)')).toHaveText([/disk/]);
    },

    'selecting a card scrolls the editor to it': async ({ designer }) => {
      await designer.open(`${'# A long licence.\n'.repeat(200)}${SHOP}`, 'long.yaml');
      await designer.card('shop_subnet').click();
      await expect(designer.line('cidr: 10.7.0.0/24')).toBeInViewport();
    },

    'the cursor selects the card that it is in': async ({ designer, page }) => {
      const selected = page.locator('.react-flow__node.selected .node-name');
      await designer.cursorAfter('image: debian-12');
      await expect(selected).toHaveText('web');
      await designer.press(...Array(5).fill('ArrowDown'));
      await expect(selected).toHaveText('web_port');
    },

    'one history covers typing, gestures and moves, from either pane': async ({ designer, page }) => {
      const start = await designer.places();
      await designer.drag(designer.card('disk'), await designer.spot(0.25, 0.2));
      const moved = await designer.places();
      await designer.paletteItem('Router').click();
      await expect(designer.card('router')).toBeVisible();
      await designer.cursorAfter('debian-12');
      await page.keyboard.insertText('.4');
      const end = await designer.exported();

      await designer.cursorAfter('debian-12');
      await designer.press('ControlOrMeta+Z');
      await expect(designer.card('web')).not.toContainText('debian-12.4');
      await designer.press('ControlOrMeta+Z');
      expect(await designer.places()).toEqual(moved);
      await designer.canvas.focus();
      await designer.press('ControlOrMeta+Z');
      expect(await designer.places()).toEqual(start);
      expect(await designer.exported()).toBe(SHOP);

      await designer.press('ControlOrMeta+Shift+Z', 'ControlOrMeta+Shift+Z', 'ControlOrMeta+Y');
      expect(await designer.exported()).toBe(end);
      await expect(designer.line('debian-12.4')).toBeVisible();
    },

    'undo puts the cursor back where the typing began': async ({ designer, page }) => {
      await designer.cursorAfter('debian-12');
      await page.keyboard.type('x');
      await designer.press('ControlOrMeta+Home', 'ControlOrMeta+Z');
      await page.keyboard.type('y');
      expect(await designer.exported()).toBe(SHOP.replace('debian-12', 'debian-12y'));
    },

    'Tidy puts a moved card back, and can be undone': async ({ designer }) => {
      const tidy = await designer.places();
      await designer.drag(designer.card('web'), await designer.spot(0.25, 0.15));
      const moved = await designer.places();
      expect(moved.web).not.toBe(tidy.web);
      await designer.button('Tidy').click();
      await expect.poll(() => designer.places()).toEqual(tidy);
      await designer.button('Undo').click();
      await expect.poll(() => designer.places()).toEqual(moved);
    },
  }),
);

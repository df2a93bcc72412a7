import { expect, test } from './support/designer';
import { SHOP } from './support/templates';

const WINDOWS_FILE = Buffer.from(`\ufeff${SHOP.replaceAll('\n', '\r\n')}`);

async function showEarlierWork(page) {
  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await page.getByRole('menuitem', { name: 'Earlier work' }).click();
  return page.getByRole('dialog', { name: 'Earlier work' });
}

test('files go in and come out unchanged', async ({ designer, page }) => {
  await test.step('a file that is dropped on the editor opens', async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], 'dropped.yaml'));
      return data;
    }, SHOP);
    await designer.line('heat_template_version').dispatchEvent('drop', { dataTransfer });
    await expect(designer.card('shop_net')).toBeVisible();
    expect(await designer.exported()).toBe(SHOP);
  });

  await test.step('Copy copies the file', async () => {
    await designer.open(SHOP);
    await designer.exportAs('Copy the whole file');
    await expect(designer.notice).toContainText('stack.yaml copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(SHOP);
  });

  await test.step('a file comes back with its own bytes, also after a reload and an edit', async () => {
    await designer.open(WINDOWS_FILE, 'shop.yaml');
    await designer.reload();
    const download = page.waitForEvent('download');
    expect(await designer.exportedBytes()).toEqual(WINDOWS_FILE);
    expect((await download).suggestedFilename()).toBe('shop.yaml');

    await designer.cursorAfter('debian-12');
    await page.keyboard.type('\nname: shop');
    expect(await designer.exported()).toBe(
      WINDOWS_FILE.toString().replace('debian-12', 'debian-12\r\n      name: shop'),
    );
  });

  await test.step('a reload brings back text and positions', async () => {
    await designer.open(SHOP);
    await designer.drag(designer.paletteItem('Router'), await designer.spot(0.3, 0.8));
    await designer.drag(designer.card('web'), await designer.spot(0.25, 0.15));
    const [text, places] = [await designer.exported(), await designer.places()];
    await designer.reload();
    expect(await designer.places()).toEqual(places);
    expect(await designer.exported()).toBe(text);
  });

  await test.step('where the browser stores nothing, the page works and says so', async () => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('Storage is switched off', 'SecurityError');
      };
    });
    await designer.reload();
    await expect(designer.notice).toContainText('not saving your work (Storage is switched off)');
    await designer.paletteItem('Volume').click();
    await expect(designer.card('volume')).toBeVisible();
    await expect(page.getByText('Not saved')).toBeVisible();
  });
});

test('earlier work can be reopened, renamed and deleted', async ({ designer, page }) => {
  await designer.open(SHOP, 'shop.yaml');
  await designer.startEmpty();

  let dialog = await showEarlierWork(page);
  await dialog.getByRole('button', { name: 'Rename shop' }).click();
  await page.keyboard.type('Old shop\n');
  await dialog.getByRole('button', { name: /^Old shop/ }).click();
  await expect(designer.card('shop_net')).toBeVisible();
  expect(await designer.exported()).toBe(SHOP);

  dialog = await showEarlierWork(page);
  await dialog.getByRole('button', { name: 'Delete Old shop' }).click();
  await dialog.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Untitled/, /Web server/]);
  await designer.reload();
  await expect(page.getByText('No resources yet')).toBeVisible();
});

test('what is half typed in a form is not lost', async ({ designer, page }) => {
  await test.step('the export shortcut includes what is being typed in a form', async () => {
    await designer.open(SHOP);
    await designer.card('disk').click();
    await page.getByLabel('size', { exact: true }).fill('30');
    expect(await designer.exportedByKeys()).toBe(SHOP.replace('size: 20', 'size: 30'));
  });

  await test.step('typing in a form is written before other work opens', async () => {
    await designer.open(SHOP, 'shop.yaml');
    await designer.card('disk').click();
    await page.getByLabel('size', { exact: true }).fill('30');
    await designer.open(SHOP, 'other.yaml');
    await (await showEarlierWork(page)).getByRole('button', { name: /^shop/ }).click();
    await expect(designer.card('disk')).toContainText('30 GB');
  });
});

test('a paste opens in a new template’s editor, and in a cleared one without losing what it held', async ({
  designer,
  page,
}) => {
  await designer.startEmpty();
  await designer.cursorAfter('heat_template_version');
  await designer.paste(SHOP);
  expect(await designer.exported()).toBe(SHOP);

  await designer.cursorAfter('heat_template_version');
  await designer.press('ControlOrMeta+A', 'Delete');
  await designer.paste(SHOP.replace('disk:', 'other:'));
  await designer.reload();
  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await page.getByRole('menuitem', { name: 'Snapshots' }).click();
  await designer.button('Restore').click();
  await expect(designer.card('disk')).toBeVisible();
});

import { strFromU8, unzipSync } from 'fflate';
import { Designer, expect, test } from './support/designer';
import { SHOP } from './support/templates';

async function showDialog(page, name) {
  await page.getByRole('button', { name: 'new and earlier work' }).click();
  await page.getByRole('menuitem', { name }).click();
  return page.getByRole('dialog');
}

async function inNewTab(context) {
  const designer = new Designer(await context.newPage());
  await designer.visit();
  return designer;
}

/** Keeps the table of workspaces locked for as long as the page lives, so that no save gets through. */
const stallStorage = (page) =>
  page.evaluate(
    () =>
      new Promise((stalled) => {
        indexedDB.open('hotplate').onsuccess = ({ target }) => {
          const table = target.result.transaction('workspaces', 'readwrite').objectStore('workspaces');
          const spin = () => {
            table.count().onsuccess = spin;
          };
          stalled(spin());
        };
      }),
  );

test('a closed tab loses no typing, and two tabs lose nothing to each other', async ({
  designer,
  page,
  context,
}) => {
  await designer.open(SHOP, 'shop.yaml');
  await designer.card('disk').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await stallStorage(page);
  await designer.cursorAfter('heat_template_version');
  await page.keyboard.type(' # last');
  await designer.card('disk').click();
  await page.getByLabel('size', { exact: true }).fill('30');
  await page.close();

  const first = await inNewTab(context);
  const typed = SHOP.replace('size: 20', 'size: 30').replace(/heat_template_version.*/, '$& # last');
  expect(await first.exported()).toBe(typed);

  const second = await inNewTab(context);
  await second.paletteItem('Router').click();
  await expect(second.card('router')).toBeVisible();
  await expect(second.page.getByText('Saved', { exact: true })).toBeVisible();
  // To Playwright every tab has the focus all the time.
  await first.page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(first.card('router')).toBeVisible();

  await first.paletteItem('Volume').click();
  await expect(first.card('volume')).toBeVisible();
  await expect(first.page.getByText('Saved', { exact: true })).toBeVisible();
  await second.paletteItem('Network').click();
  await expect(second.page.getByRole('button', { name: 'shop (copy): new and earlier work' })).toBeVisible();
  await (await showDialog(second.page, 'Earlier work'))
    .getByRole('button', { name: /^shop just now/ })
    .click();
  await expect(second.card('volume')).toBeVisible();
});

test('work that another tab deletes is not called saved, and outlives a reload', async ({
  designer,
  page,
  context,
}) => {
  await designer.open(SHOP, 'shop.yaml');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  const other = await inNewTab(context);
  const dialog = await showDialog(other.page, 'Earlier work');
  await other.button('Delete shop').click();
  await other.button('Delete').click();
  await expect(dialog).not.toContainText('shop');

  await expect(designer.button('Not saved')).toBeVisible();
  await expect(designer.notice).toContainText('“shop” has been deleted in another tab');
  await page.reload();
  await designer.loaded();
  expect(await designer.exported()).toBe(SHOP);
});

test('snapshots, a full storage, and records that cannot be read', async ({ designer, page }) => {
  await designer.open(SHOP, 'shop.yaml');
  await test.step('a named snapshot is compared, downloaded, restored, and made the baseline', async () => {
    const dialog = await showDialog(page, 'Snapshots');
    await dialog.getByRole('textbox').pressSequentially('Live\n');
    await expect(dialog).toContainText('the same as those you have now');
    await designer.press('Escape');
    await designer.paletteItem('Router').click();
    await showDialog(page, 'Snapshots');
    await dialog.getByRole('button', { name: /^Live/ }).click();
    await expect(dialog.locator('[data-sign="-"]', { hasText: 'OS::Neutron::Router' })).toBeVisible();
    expect(String(await designer.downloaded(() => designer.button('Download this snapshot').click()))).toBe(
      SHOP,
    );
    await designer.button('Restore').click();
    await expect(designer.card('router')).toBeHidden();
    await designer.notice.getByRole('button', { name: 'Undo' }).click();
    await expect(designer.card('router')).toBeVisible();
    await (await showDialog(page, 'Snapshots')).getByRole('button', { name: /^Live/ }).click();
    await designer.button('Use as baseline').click();
    await expect(page.getByText(/Compared with.*the snapshot “Live”/)).toBeVisible();
  });

  await test.step('work that does not fit can be downloaded, and is saved once it does', async () => {
    const makeRoom = await page.evaluateHandle(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
      return () => Object.assign(IDBObjectStore.prototype, { put }) && undefined;
    });
    await designer.cursorAfter('heat_template_version');
    await page.keyboard.type(' # kept');
    await designer.button('Not saved').click();
    await expect(designer.notice).toContainText('its storage is full');
    expect(String(await designer.downloaded(() => designer.button('Download').click()))).toContain('# kept');
    await makeRoom.evaluate((run) => run());
    await expect(designer.notice).toContainText('saving your work again');
  });

  await test.step('a damaged record and a newer one are kept, and can be downloaded', async () => {
    await page.evaluate(
      () =>
        new Promise((planted) => {
          indexedDB.open('hotplate').onsuccess = ({ target }) => {
            const transaction = target.result.transaction(['workspaces', 'parts'], 'readwrite');
            const workspace = sessionStorage['hotplate.workspace'];
            transaction.objectStore('parts').put({ workspace, name: 'paths', value: 7 });
            transaction.objectStore('workspaces').put({ id: 'later', name: 'Later', format: 99, updated: 1 });
            transaction.oncomplete = () => planted();
          };
        }),
    );
    await designer.reload();
    await expect(designer.notice).toContainText('“shop” cannot be opened, because its record is damaged');
    await designer.button('Show earlier work').click();
    await expect(page.getByRole('dialog')).toContainText('a newer Hotplate saved it');
    const zip = unzipSync(await designer.downloaded(() => designer.button('Download shop').click()));
    expect(strFromU8(zip['files/shop.yaml'])).toContain('# kept');
  });
});

test('the text outlives a dead worker, a rendering error and code that does not load', async ({
  designer,
  page,
}) => {
  await designer.open(SHOP);
  await test.step('a worker that hangs is replaced', async () => {
    const worker = page.workers().find((each) => each.url().includes('/analysis-entry-'));
    await worker.evaluate(
      () =>
        void setTimeout(() => {
          for (;;);
        }),
    );
    await designer.paletteItem('Router').click();
    // The finder opens on the last drawing, and has to take up the one that comes late.
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByRole('dialog').getByRole('combobox').fill('router');
    await expect(designer.card('router')).toBeVisible({ timeout: 40_000 });
    await expect(page.getByRole('option', { name: /^router/ })).toBeVisible();
    await designer.press('Escape');
  });

  await test.step('a dialog that did not load is fetched again, with its styles', async () => {
    await page.route('**/Snapshots-*', (route) => route.abort());
    const dialog = await showDialog(page, 'Snapshots');
    await expect(dialog).toContainText('This dialog did not load');
    await page.unroute('**/Snapshots-*');
    await designer.button('Try again').click();
    await expect(dialog.locator('form')).toHaveCSS('display', 'flex');
    await designer.press('Escape');
  });

  await test.step('without the editor and the worker, the text can be edited', async () => {
    const scripts = /\/(Editor|analysis-entry)-.*\.js/;
    await page.context().route(scripts, (route) => route.abort());
    await page.reload();
    await expect(page.getByText('Hotplate could not draw this')).toBeVisible();
    await page.getByLabel('Plain text').fill(`${SHOP}# plain\n`);
    await page.context().unroute(scripts);
    await page.getByRole('region', { name: 'Text' }).getByRole('button', { name: 'Try again' }).click();
    await designer.cursorAfter('heat_template_version');
    await page.keyboard.type(' ');
    await expect(designer.card('disk')).toBeVisible();
  });

  await test.step('if the frame fails, the text can be exported', async () => {
    const mend = await page.evaluateHandle(() => {
      const sound = Array.prototype.map;
      // The status bar goes through the severities each time that it renders.
      function broken(...given) {
        if (this[0] === 'error' && this[1] === 'warning') throw new Error('Broken on purpose');
        return sound.apply(this, given);
      }
      // It breaks only with the click, since a late analysis also renders it and would take the button away first.
      addEventListener('click', () => Object.assign(Array.prototype, { map: broken }), {
        capture: true,
        once: true,
      });
      return () => Object.assign(Array.prototype, { map: sound }) && undefined;
    });
    await page.getByTitle('Problems').click();
    await expect(page.getByText('Hotplate has stopped. Broken on purpose')).toBeVisible();
    expect(await designer.exported()).toContain('# plain');
    await mend.evaluate((run) => run());
    await designer.button('Try again').click();
    await expect(designer.card('disk')).toBeVisible();
  });
});

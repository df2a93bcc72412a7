import { expect, test } from './support/designer';
import { SHOP } from './support/templates';

test('odd input is explained, and does no harm', async ({ designer, page }) => {
  await test.step('what is no template gets a message that says what it is', async () => {
    await designer.pickFile('', 'blank.yaml');
    await expect(designer.notice).toContainText('blank.yaml is empty.');
    await designer.pickFile([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13], 'logo.png');
    await expect(designer.notice).toContainText('logo.png is a binary file');
    await designer.pasteOnCanvas('Shopping list: eggs');
    await expect(designer.notice).toContainText('The pasted text is not a Heat template');
    await expect(designer.resources).toHaveCount(10);
  });

  await test.step('an editor that has been emptied says so, and can be built in', async () => {
    await designer.line('heat_template_version').click();
    await designer.press('ControlOrMeta+A', 'Delete');
    await expect(page.getByText('This file is empty')).toBeVisible();
    await designer.paletteItem('Volume').click();
    await expect(designer.resources).toHaveCount(1);
  });

  await test.step('broken YAML is marked on its line, while the canvas keeps the last good graph', async () => {
    await designer.open(SHOP);
    const places = await designer.places();
    await designer.cursorAfter('image: debian-12');
    await page.keyboard.type(': x');
    await expect(page.getByText('The YAML is broken on line 10')).toBeVisible();
    await designer.expectOnLine(page.locator('.squiggly-error'), 'image: debian-12');
    expect(await designer.places()).toEqual(places);

    await designer.paletteItem('Server').click();
    await expect(designer.notice).toContainText('Fix the YAML on line 10 first.');

    await designer.reload();
    expect(await designer.places()).toEqual(places);
    await designer.cursorAfter('image: debian-12');
    await designer.press('Backspace', 'Backspace', 'Backspace');
    await expect(page.getByText('The YAML is broken')).toHaveCount(0);
    expect(await designer.exported()).toBe(SHOP);
  });

  await test.step('names and values stay text', async () => {
    const markup = '<img src=x onerror=alert(1)>';
    await designer.open(
      SHOP.replace('disk:', `"${markup}":`).replace('debian-12', '"<b>bold</b>"'),
      '<i>.yaml',
    );
    await expect(designer.card(markup)).toContainText(markup);
    await expect(designer.card('web')).toContainText('<b>bold</b>');
    await designer.card(markup).click();
    await designer.press('ControlOrMeta+K');
    await expect(page.getByRole('option', { name: markup })).toBeVisible();
    await expect(page.locator('img[src="x"], b, i')).toHaveCount(0);
    await designer.press('Escape');
  });

  await test.step('a reference to nothing is a stub, and an error on its card', async () => {
    await designer.open(SHOP.replace('get_resource: web_port', 'get_resource: lost_port'));
    await expect(page.locator('[data-nature="stub"]')).toHaveText('lost_portmissing');
    await expect(designer.card('web').getByRole('img', { name: /lost_port/ })).toBeVisible();
  });
});

test('input past a limit is named as that, and the work stays', async ({ designer, page }) => {
  await designer.open(SHOP);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'resources:\n'.repeat(1_000_000));
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(designer.notice).toContainText('The pasted text is over the limit of 10 MB');
  expect(await designer.exported()).toBe(SHOP);

  await designer.pasteOnCanvas(`${SHOP}description: ${'['.repeat(10_000)}`);
  await expect(page.getByText('nested past the limit of 200 levels').first()).toBeVisible();

  await designer.open(SHOP.replaceAll('web_port', '__proto__').replace('disk:', 'constructor:'));
  await expect(designer.card('constructor')).toBeVisible();
  await designer.card('__proto__').click();
  await expect(page.getByRole('heading', { name: '__proto__' })).toBeVisible();
});

import { expect, test } from './support/designer';

test('a first visitor looks around', async ({ designer, page }) => {
  await test.step('shows a starter stack and no dialog', async () => {
    await expect(designer.resources).toHaveCount(10);
    await expect(designer.line('heat_template_version')).toBeVisible();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(designer.notice).toHaveCount(0);
    for (const card of await designer.resources.all()) await expect(card).toBeInViewport({ ratio: 0.999 });
  });

  await test.step('zooms, fits, and moves by the minimap or hides it', async () => {
    const fitted = await designer.card('web').boundingBox();
    await designer.button('Zoom in').click();
    await expect
      .poll(async () => (await designer.card('web').boundingBox()).width)
      .toBeGreaterThan(fitted.width);
    await designer.button('Fit').click();
    await expect.poll(() => designer.card('web').boundingBox()).toEqual(fitted);

    const map = page.getByRole('img', { name: 'Map of the canvas' });
    const { x, y } = await map.boundingBox();
    const pointer = { x: x + 90, y: y + 50 };
    await designer.drag(map, pointer);
    expect((await designer.card('web').boundingBox()).x).toBeLessThan(fitted.x);
    const view = await map.locator('.map-window').boundingBox();
    expect(
      Math.hypot(view.x + view.width / 2 - pointer.x, view.y + view.height / 2 - pointer.y),
    ).toBeLessThan(2);
    await page.mouse.wheel(0, 200);
    await expect
      .poll(async () => (await designer.card('web').boundingBox()).width)
      .toBeLessThan(fitted.width);
    await designer.button('Fit').click();

    await designer.button('Minimap').click();
    await expect(map).toHaveCount(0);
  });

  await test.step('resizes the panes by their divider', async () => {
    const before = await designer.canvas.boundingBox();
    const cursorAt = async (x) => {
      await page.mouse.move(x, 400);
      return page.evaluate((at) => getComputedStyle(document.elementFromPoint(at, 400)).cursor, x);
    };
    await expect.poll(() => cursorAt(before.x + 3)).toBe('col-resize');
    // Only the divider's own style changes: restyling a large drawing takes several frames.
    await expect(designer.canvas).toHaveCSS('cursor', 'auto');
    await expect.poll(() => cursorAt(before.x + 8)).not.toBe('col-resize');

    await designer.drag(page.getByRole('separator'), { x: before.x + 150, y: 400 });
    expect((await designer.canvas.boundingBox()).width).toBeCloseTo(before.width - 150, -1);
    await page.mouse.dblclick(before.x + 150, 400);
    await expect.poll(async () => (await designer.canvas.boundingBox()).width).toBeCloseTo(before.width, -1);
  });

  await test.step('offers four starters, none with an error or warning', async () => {
    for (const name of ['Two tiers', 'Load-balanced', 'Autoscaling', 'Web server']) {
      await page.getByRole('button', { name: 'new and earlier work' }).click();
      await page.getByRole('menuitem', { name }).first().click();
      await expect(page.getByRole('button', { name: `${name}: new` })).toBeVisible();
      await designer.loaded();
      expect(await designer.resources.count()).toBeGreaterThan(7);
      await expect(page.getByRole('contentinfo')).toContainText('0 errors0 warnings');
    }
  });

  await test.step('themes both panes, and remembers the choice', async () => {
    const editor = page.locator('.monaco-editor').first();
    await expect(editor).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await designer.button('Dark theme').click();
    await designer.reload();
    await expect(editor).toHaveCSS('background-color', 'rgb(22, 26, 34)');
    await expect(designer.canvas).toHaveCSS('background-color', 'rgb(16, 19, 26)');
  });
});

import { expect } from '@playwright/test';
import { SHORTCUT_KEY, test } from './support/firefox';
import { linesLost, SHOP } from './support/templates';

const NEW_WIRE = 'server_port is attached to shop_net';

// Firefox starts with a new profile, within the test's time.
test.slow();

test('in Firefox, a pasted template is added to, survives a reload and is exported', async ({ firefox }) => {
  await test.step('paste a template', async () => {
    await firefox.pasteOnCanvas(SHOP);
    await expect
      .poll(() => firefox.resourceNames())
      .toEqual(['disk', 'shop_net', 'shop_subnet', 'web', 'web_port']);
    expect(await firefox.exported()).toBe(SHOP);
  });

  const unwired = await test.step('drag a server from the palette', async () => {
    await firefox.drag(
      await firefox.pointOn('[aria-label="Palette"] ::-p-aria(Server[role="button"])'),
      await firefox.pointOn('[aria-label="Canvas"]', 0.3, 0.8),
    );
    await expect.poll(() => firefox.resourceNames()).toContain('server');
    return firefox.exported();
  });

  const wired = await test.step('wire the server to the network', async () => {
    for (const key of ['Escape', 'Escape', 'f']) await firefox.pressOnCanvas(key);
    await firefox.drag(
      await firefox.pointOn('[data-resource="server"] > .grip'),
      await firefox.pointOn('[data-resource="shop_net"] .node-name'),
    );
    await firefox.page.locator('[role="menuitem"] ::-p-text(Adds port)').click();
    await expect.poll(() => firefox.wireNames()).toContain(NEW_WIRE);
    const text = await firefox.exported();
    expect(text).toContain('      networks:\n      - port: {get_resource: server_port}\n');
    expect(linesLost(SHOP, text)).toEqual([]);
    return text;
  });

  await test.step('undo the wire, and redo it', async () => {
    await firefox.pressOnCanvas(SHORTCUT_KEY, 'z');
    await expect.poll(() => firefox.wireNames()).not.toContain(NEW_WIRE);
    expect(await firefox.exported()).toBe(unwired);
    await firefox.pressOnCanvas(SHORTCUT_KEY, 'Shift', 'z');
    await expect.poll(() => firefox.wireNames()).toContain(NEW_WIRE);
  });

  await test.step('reload and export', async () => {
    await firefox.reload();
    await expect.poll(() => firefox.wireNames()).toContain(NEW_WIRE);
    expect(await firefox.exported()).toBe(wired);
  });
});

import { askHeat, hasHeat } from '../src/testing/oracle';
import { expect, test } from './support/inspector';

// These tests take the steps of docs/tutorial.md. `npm run screenshot` runs them to retake the pictures in the docs.
const TAKES_PICTURES = Boolean(process.env.HOTPLATE_PICTURES);

test.use({ viewport: { width: 1440, height: 860 }, deviceScaleFactor: TAKES_PICTURES ? 1.25 : 1 });

async function picture(page, name) {
  if (TAKES_PICTURES) await page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' });
}

test('the first visit shows the stack that the README pictures', async ({ designer, inspector, page }) => {
  await inspector.show('web_port');
  await designer.button('Fit').click();
  await page.mouse.move(0, 0);
  await designer.settled();
  await expect(designer.line('web_port:')).toBeVisible();
  await picture(page, 'overview');
});

test('the tutorial leads to a stack that Heat would create', async ({ designer, inspector, page }) => {
  test.slow();
  const errors = page.getByRole('button', { name: /\d+ errors?/ });

  await test.step('add a network and a server, and wire them', async () => {
    await designer.startEmpty();
    await designer.drag(designer.paletteItem('Network'), await designer.spot(0.4, 0.3));
    await designer.drag(designer.paletteItem('Server'), await designer.spot(0.4, 0.6));
    await designer.connect('server', 'network');
    await expect(page.getByRole('menuitem', { name: 'Adds port' })).toBeFocused();
    await picture(page, 'tutorial-wire');
    await designer.press('Enter');
    await expect(designer.wire('server_port is attached to network')).toBeAttached();
  });

  await test.step('make the server reachable', async () => {
    await designer.showAll();
    await designer.drag(designer.paletteItem('Floating IP'), designer.card('server'));
    await expect(designer.card('router')).toBeAttached();
    await designer.showAll();
    await designer.drag(designer.paletteItem('Security'), designer.card('server'));
    await designer.button('Tidy').click();
    await designer.settled();
    await inspector.show('security_group');
    await inspector.button('Add rule: SSH').click();
    await expect(designer.card('security_group')).toContainText('tcp 22');
    await designer.button('Fit').click();
    await page.mouse.move(0, 0);
    await designer.settled();
    await picture(page, 'tutorial-reachable');
  });

  await test.step('add an output', async () => {
    await inspector.show('server_ip');
    await inspector.expose('floating_ip_address');
    await expect(inspector.section('Outputs')).toContainText('floating_ip_address');
  });

  await test.step('type a mistake, and fix it', async () => {
    await inspector.show('server');
    await designer.cursorAfter('get_param: flavor');
    await page.keyboard.press('Enter');
    await page.keyboard.type('keyname: my-key');
    await expect(errors).toContainText('1 error');
    await errors.click();
    const fix = page.getByRole('button', { name: /Change to key_name/ }).last();
    await expect(fix).toBeVisible();
    await designer.button('Fit').click();
    await designer.settled();
    await picture(page, 'tutorial-problem');
    await fix.click();
    await expect(errors).toContainText('0 errors');
    await errors.click();
  });

  await test.step('try a value', async () => {
    await designer.showAll();
    await page.getByRole('button', { name: /^Parameters/ }).click();
    const form = page.getByRole('complementary', { name: 'Parameters' });
    await form.getByLabel('image', { exact: true }).fill('debian-12');
    await form.getByLabel('flavor', { exact: true }).fill('m1.small');
    await form.getByLabel('public_net', { exact: true }).fill('public');
    await expect(designer.card('server')).toContainText('debian-12');
    await page.getByRole('button', { name: /^Parameters/ }).click();
  });

  await test.step('see what an update would do', async () => {
    const status = page.getByRole('button', { name: /^Changes/ });
    const panel = page.getByRole('region', { name: 'Changes', exact: true });
    await status.click();
    await panel.getByRole('button', { name: /^Compared with/ }).click();
    await page.getByRole('menuitem', { name: 'Count changes from now' }).click();
    await designer.button('Dismiss').click();
    await inspector.show('server');
    await inspector.type('key_name', 'other-key');
    await expect(status).toHaveText('Changes: 1 replaced, 0 deleted');
    await expect(panel.getByRole('listitem', { name: 'server', exact: true })).toContainText('local disks');
    await designer.showAll();
    await picture(page, 'tutorial-changes');
    await designer.press('ControlOrMeta+Z');
    await expect(status).toHaveText('Changes: 0 replaced, 0 deleted');
  });

  const text = await designer.exported();
  expect(text).toContain('key_name: my-key');
  await designer.exportAs('openstack stack create');
  await expect(page.getByRole('dialog')).toContainText('image=debian-12');

  test.skip(!hasHeat, 'needs real Heat');
  expect(askHeat([text])[0].create).toMatchObject({ valid: true });
});

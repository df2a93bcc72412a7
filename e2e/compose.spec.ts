import { askHeat, hasHeat } from '../src/testing/oracle';
import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';
import { linesLost, SHOP } from './support/templates';

test('drag and drop alone builds a stack that Heat would create', async ({ designer }) => {
  test.skip(!hasHeat, 'needs real Heat');
  await designer.startEmpty();
  const kinds = ['Network', 'Port', 'Server', 'Floating IP', 'Config', 'Deployment'];
  for (const [index, kind] of kinds.entries())
    await designer.drag(
      designer.paletteItem(kind),
      await designer.spot(index % 2 ? 0.53 : 0.26, 0.3 + index * 0.1),
    );

  await designer.connect('port', 'network');
  await designer.connect('server', 'port');
  await designer.connect('floating_ip', 'port');
  await designer.connect('deployment', 'server');
  await designer.connect('config', 'deployment');

  expect(await designer.wireNames()).toEqual([
    'deployment refers to config',
    'deployment refers to server',
    'floating_ip depends on router_interface',
    'floating_ip is attached to $public_net',
    'floating_ip is attached to port',
    'port is attached to network',
    'router is attached to $public_net',
    'router_interface is attached to network',
    'router_interface is attached to router',
    'server is attached to port',
  ]);
  const [report] = askHeat([await designer.exported()]);
  expect(report.create).toMatchObject({ valid: true });
});

test(
  'an inherited template is added to',
  stepsOnCopies(SHOP, {
    'a server is dragged in and wired up, and no other line changes': async ({ designer, page }) => {
      const spot = await designer.spot(0.3, 0.8);
      await designer.drag(designer.paletteItem('Server'), spot);
      const { x, y, width, height } = await designer.card('server').boundingBox();
      expect(Math.hypot(x + width / 2 - spot.x, y + height / 2 - spot.y)).toBeLessThan(10);

      await designer.connect('server', 'shop_net');
      await expect(page.getByRole('menuitem', { name: 'Adds port' })).toBeFocused();
      // The flash is soon over, so the page itself has to watch for it.
      await expect(page.locator('.written-lines')).toHaveCount(0);
      const flash = await page.evaluateHandle(() => {
        const flash = { wasSeen: false };
        new MutationObserver(() => {
          flash.wasSeen ||= document.querySelector('.written-lines') !== null;
        }).observe(document.body, { childList: true, subtree: true });
        return flash;
      });
      await designer.press('Enter');
      await expect(designer.wire('server_port is attached to shop_net')).toBeAttached();
      await expect.poll(() => flash.jsonValue()).toEqual({ wasSeen: true });
      const text = await designer.exported();
      expect(linesLost(SHOP, text)).toEqual([]);
      expect(text).toContain('      networks:\n      - port: {get_resource: server_port}\n');
    },

    'a wire lights its targets, and says what it will write or why it cannot': async ({ designer, page }) => {
      await designer.carry(designer.grip(designer.card('disk')), designer.card('web'));
      await expect(designer.card('web')).toHaveAttribute('data-glow', 'strong');
      await expect(designer.card('shop_net')).toHaveAttribute('data-glow', 'faint');
      await expect(page.locator('.drag-label')).toContainText('Adds');
      await page.keyboard.press('Escape');
      await designer.letGo();

      await designer.carry(designer.grip(designer.card('shop_net')), designer.card('web_port'));
      await expect(page.locator('.drag-label')).toContainText('already');
      await designer.letGo();
      expect(await designer.exported()).toBe(SHOP);
    },

    'a wire that would make a cycle is refused, and the cycle is named': async ({ designer }) => {
      await designer.connect('disk', 'web_port', /disk.*web_port/);
      await designer.connect('shop_net', 'disk');
      await expect(designer.notice).toContainText('cycle: shop_net → disk → web_port → shop_net');
    },

    'a drop on a card connects, and is one undo step': async ({ designer }) => {
      await designer.drag(designer.paletteItem('Floating IP'), designer.card('web'));
      await expect(designer.wire('web_ip is attached to web_port')).toBeAttached();
      await expect(designer.card('router')).toBeVisible();
      await designer.press('ControlOrMeta+Z');
      expect(await designer.exported()).toBe(SHOP);
    },

    'a wire that ends on empty canvas offers what could be made there': async ({ designer, page }) => {
      await designer.drag(designer.grip(designer.card('web')), await designer.spot(0.3, 0.8));
      await page.getByRole('menuitem', { name: /^Security group Adds/ }).click();
      await expect(designer.wire('web_port refers to security_group')).toBeAttached();
    },

    'a wire is moved to another network, and then removed': async ({ designer, page }) => {
      await designer.drag(designer.paletteItem('Network'), await designer.spot(0.33, 0.85));
      await designer.showAll();
      await designer.clickWire('web_port is attached to shop_net');
      await designer.drag(page.locator('.wire-end').last(), designer.card('network').locator('.node-name'));
      expect(await designer.exported()).toContain(
        'Port\n    properties:\n      network: {get_resource: network}\n',
      );

      await designer.clickWire('web is attached to web_port');
      await designer.press('Delete');
      await expect(designer.wire('web is attached to web_port')).toHaveCount(0);
      expect(await designer.exported()).not.toContain('networks:');
    },

    'a stand-in can be wired to': async ({ designer }) => {
      await designer.open(
        SHOP.replace('network: {get_resource: shop_net}', 'network: provider'),
        'provider.yaml',
      );
      await designer.drag(designer.paletteItem('Port'), designer.standIn('provider'));
      await expect(designer.wire('port is attached to provider')).toBeAttached();
    },

    'every type is found by search, except those that are retired': async ({ designer, page }) => {
      await designer.paletteItem('All types').click();
      const search = page.getByPlaceholder('Search blocks and types');
      await search.fill('OS::Heat::HARestarter');
      await expect(page.getByRole('option')).toHaveCount(0);
      await search.fill('OS::Aodh::Alarm');
      await expect(page.getByRole('option').first()).toContainText('deprecated');

      await search.fill('random string');
      await designer.drag(
        page.getByRole('option', { name: 'OS::Heat::RandomString' }),
        await designer.spot(0.3, 0.8),
      );
      await expect(designer.card('random_string')).toBeVisible();
    },

    'a block adds several resources, already wired': async ({ designer, page }) => {
      await designer.paletteItem('All types').click();
      await page.getByRole('option', { name: /^A private network With/ }).click();
      await expect(designer.wire('router is attached to $public_net')).toBeAttached();
      expect(linesLost(SHOP, await designer.exported())).toEqual([]);
    },
  }),
);

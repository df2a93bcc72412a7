import { expect, test } from './support/designer';
import { stepsOnCopies } from './support/steps-on-copies';

const TEMPLATE = `heat_template_version: 2018-08-31
parameters:
  site:
    type: string
    default: east
    description: "![x](http://127.0.0.1:1/x) www.example.com <b>b</b>"
  secret: {type: string, hidden: true, default: hunter2}
resources:
  web:
    type: OS::Nova::Server
    properties:
      flavr: small
      image: debian
      networks: [{network: lan}]
  vrf:
    type: My::Vrf
outputs:
  login:
    value:
      list_join:
      - ' '
      - - {get_param: site}
        - {get_param: secret}
        - {get_attr: [web, name]}
`;

// Monaco starts some features when the page is idle. This page is never idle, as on a busy machine.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.requestIdleCallback = (work, { timeout } = {}) =>
      timeout === undefined
        ? 0
        : setTimeout(() => work({ didTimeout: true, timeRemaining: () => 0 }), timeout);
    window.cancelIdleCallback = clearTimeout;
  }),
);

test(
  'the editor explains and mends',
  stepsOnCopies(TEMPLATE, {
    'hovering shows help and values, with secrets masked and users’ text as text': async ({
      designer,
      page,
    }) => {
      const hover = page.locator('.monaco-hover:not(.hidden)');
      await designer.line('list_join').getByText('list_join').hover();
      await expect(hover).toContainText('east •••••• ‹web.name›');
      await expect(hover).toContainText('web has to be created first.');

      await designer.line('site:').getByText('site').hover();
      await expect(hover).toContainText('![x](http://127.0.0.1:1/x) www.example.com <b>b</b>');
      await expect(hover.locator('a, img, b')).toHaveCount(0);

      await designer.line('image: debian').getByText('image').hover();
      await expect(hover.locator('a')).toHaveAttribute('data-href', /#OS::Nova::Server-prop-image$/);
    },

    'a quick fix and a silencing comment are one undo step each': async ({ designer, page }) => {
      const choose = async (line, label) => {
        await designer.cursorAfter(line);
        await expect(page.locator('.lightBulbWidget')).toBeVisible();
        await page.keyboard.press('ControlOrMeta+.');
        await expect(page.locator('.action-widget .focused')).toContainText(label);
        await designer.press('Enter');
      };
      await choose('flavr', 'flavor');
      await expect(designer.line('flavor: small')).toBeVisible();
      await choose('My::Vrf', 'Silence unknown-type here');
      await expect(page.locator('.squiggly-warning, .squiggly-error')).toHaveCount(0);
      const fixed = TEMPLATE.replace('flavr', 'flavor');
      expect(await designer.exported()).toBe(
        fixed.replace('    type: My', '    # hotplate: ignore unknown-type\n    type: My'),
      );

      await designer.press('ControlOrMeta+Z');
      expect(await designer.exported()).toBe(fixed);
      await designer.press('ControlOrMeta+Z');
      expect(await designer.exported()).toBe(TEMPLATE);
    },
  }),
);

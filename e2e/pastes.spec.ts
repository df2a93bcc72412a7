import { WRAPPERS } from '../src/testing/pastes';
import { expect, test } from './support/designer';
import { SHOP } from './support/templates';

test('damaged texts are mended only as far as the user wants', async ({ designer }) => {
  await test.step('a quoted mail holding a fenced, numbered template opens clean, and that can be undone', async () => {
    const mail = ['cat -n', 'a fence among prose', 'quoted mail'].reduce(
      (text, name) => WRAPPERS[name](text),
      SHOP,
    );
    await designer.pasteOnCanvas(mail);
    await expect(designer.card('web')).toBeVisible();
    await expect(designer.notice).toContainText(/quote marks.*code fence.*line numbers/);
    expect(await designer.exported()).toBe(SHOP);
    await designer.button('Undo clean-up').click();
    expect(await designer.exported()).toBe(mail);
  });

  await test.step('tabs stay until the fix is taken, which is one undo step', async () => {
    const tabbed = SHOP.replace(/^( {2})+/gm, (margin) => '\t'.repeat(margin.length / 2));
    const bytes = Buffer.from(`\ufeff${tabbed.replaceAll('\n', '\r\n')}`, 'utf16le');
    await designer.open(bytes, 'stack.txt');
    await expect(designer.canvas).toContainText('Tabs are used as indentation');
    expect(await designer.exportedBytes()).toEqual(bytes);

    await designer.button('Indent with 2 spaces for a tab').click();
    await expect(designer.card('web')).toBeInViewport();
    await designer.press('ControlOrMeta+Z');
    expect(await designer.exportedBytes()).toEqual(bytes);
  });

  await test.step('bare resources are offered a header, and curly quotes may stay', async () => {
    await designer.open('resources:\n  disk:\n    type: OS::Cinder::Volume\n', 'part.yaml');
    await designer.button('Add a header for 2021-04-16').click();
    expect(await designer.exported()).toMatch(/^heat_template_version: 2021-04-16\n+resources:/);

    const curly = SHOP.replace('debian-12', '“debian-12”');
    await designer.open(curly);
    await expect(designer.button('Straighten the quotes')).toBeVisible();
    await designer.button('Leave as is').click();
    await expect(designer.button('Straighten the quotes')).toHaveCount(0);
    expect(await designer.exported()).toBe(curly);

    await designer.open(`{% for role in roles %}\n${SHOP}{% endfor %}\n`, 'stack.j2.yaml');
    await expect(designer.canvas).toContainText('This is a Jinja source');
  });
});

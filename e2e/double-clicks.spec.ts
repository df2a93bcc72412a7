import { expect, test } from './support/inspector';

const STACK = `heat_template_version: 2021-04-16
resources:
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: 4
      resource_def: {type: OS::Heat::RandomString}
  firewall:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
      - {protocol: tcp, port_range_min: 80, port_range_max: 80}
      - {protocol: tcp, port_range_min: 81, port_range_max: 81}
      - {protocol: tcp, port_range_min: 82, port_range_max: 82}
      - {protocol: tcp, port_range_min: 83, port_range_max: 83}
  one: {type: OS::Cinder::Volume, properties: {size: 1, nme: a}}
  two: {type: OS::Cinder::Volume, properties: {size: 1, nme: b}}
  three: {type: OS::Cinder::Volume, properties: {size: 1, nme: c}}
  four: {type: OS::Cinder::Volume, properties: {size: 1, nme: d}}
`;

/** The page settles between the two clicks, as it does when a person makes them. */
async function doubleClick(designer, target) {
  const { mouse } = designer.page;
  await target.click();
  await designer.settled();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await designer.settled();
}

async function holdEnter(designer) {
  for (let count = 0; count < 3; count++) {
    await designer.page.keyboard.down('Enter');
    await designer.settled();
  }
  await designer.page.keyboard.up('Enter');
}

test('a double click or a held key acts once, except where it is meant to repeat', async ({
  designer,
  inspector,
  page,
}) => {
  await designer.open(STACK);
  const count = async (pattern) => (await designer.exported()).match(pattern)?.length ?? 0;

  await test.step('one member goes, while the stepper and Undo take both clicks', async () => {
    await designer.button('×4: members of farm').click();
    const popover = page.getByRole('region', { name: 'Members of farm' });
    const size = popover.getByLabel('Size of farm');
    await doubleClick(designer, popover.getByLabel('Remove member 1'));
    await expect(size).toHaveValue('3');
    await doubleClick(designer, popover.getByLabel('One member more'));
    await expect(size).toHaveValue('5');
    await doubleClick(designer, designer.button('Undo'));
    await expect(size).toHaveValue('3');
  });

  await test.step('one security rule goes', async () => {
    await inspector.show('firewall');
    await doubleClick(designer, inspector.button('Remove rule 1'));
    expect(await count(/protocol/g)).toBe(3);
    await inspector.button('Remove rule 1').focus();
    await holdEnter(designer);
    expect(await count(/protocol/g)).toBe(2);
  });

  await test.step('one quick fix is applied', async () => {
    await page.getByRole('contentinfo').getByRole('button').first().click();
    const fixes = page
      .getByRole('region', { name: 'Problems' })
      .getByRole('button', { name: /^Change to name/ });
    await doubleClick(designer, fixes.first());
    expect(await count(/nme/g)).toBe(3);

    const before = await designer.exported();
    await designer.cursorAfter('two:');
    await expect(page.locator('.lightBulbWidget')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+.');
    await expect(page.locator('.action-widget .focused')).toContainText('name');
    await holdEnter(designer);
    expect(await designer.exported()).toBe(before.replace('nme: b', 'name: b'));

    await designer.cursorAfter('three:');
    await expect(page.locator('.lightBulbWidget')).toBeVisible();
    await page.keyboard.press('ControlOrMeta+.');
    const choice = page.locator('.action-widget .monaco-list-row', { hasText: 'Change to name' });
    // Monaco lays a blocker over a new list, until the pointer moves.
    await choice.hover({ force: true });
    await doubleClick(designer, choice);
    expect(await designer.exported()).toBe(before.replace(/nme(?=: [bc])/g, 'name'));
  });

  await test.step('the editor still selects a word, and repeats a line break', async () => {
    await designer.line('resource_def').getByText('resource_def').dblclick();
    await page.keyboard.type('member');
    await expect(designer.line('member: {type')).toBeVisible();
    const lines = await count(/\n/g);
    await designer.cursorAfter('resources:');
    await holdEnter(designer);
    expect(await count(/\n/g)).toBe(lines + 3);
  });

  await test.step('a dialog stays open, and its question waits for an answer', async () => {
    await page.getByRole('button', { name: 'new and earlier work' }).click();
    await doubleClick(designer, page.getByRole('menuitem', { name: 'Earlier work' }));
    const dialog = page.getByRole('dialog');
    await doubleClick(designer, dialog.getByRole('button', { name: /^Delete stack/ }));
    await dialog.getByRole('button', { name: 'Keep' }).click();
    await expect(dialog.getByRole('button', { name: /^Delete stack/ })).toBeVisible();
    await page.mouse.click(5, 5);
    await expect(dialog).toBeHidden();
  });
});

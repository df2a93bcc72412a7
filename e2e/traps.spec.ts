import { readTrap } from '../src/testing/traps';
import { expect, test } from './support/inspector';

test('the form changes one token, and undo restores it', async ({ designer, inspector }) => {
  for (const [trap, resource, field, value] of [
    ['edit-keeps-comments', 'primary', 'flavor', 'm1.large'],
    ['edit-keeps-scalars', 'app', 'metadata.monitored', 'no'],
  ]) {
    await designer.open(readTrap(`${trap}.yaml`), `${trap}.yaml`);
    await inspector.show(resource);
    await inspector.type(field, value);
    expect(await designer.exported()).toBe(readTrap(`${trap}.fixed.yaml`));
    await designer.press('ControlOrMeta+Z');
    expect(await designer.exported()).toBe(readTrap(`${trap}.yaml`));
  }
});

test('half-typed-yaml: the text and the nodes stay while a brace is missing', async ({ designer, page }) => {
  await designer.open(readTrap('half-typed-yaml.fixed.yaml'));
  const places = await designer.places();
  await designer.cursorAfter('{get_resource: web_port}');
  await designer.press('Backspace');
  await expect(page.getByText('The YAML is broken on line 14')).toBeVisible();
  await expect(page.getByRole('contentinfo')).toContainText('1 error');
  await expect(designer.canvas).toHaveAttribute('data-stale', 'true');
  await designer.paletteItem('Server').click();
  expect(await designer.places()).toEqual(places);
  expect(await designer.exported()).toBe(readTrap('half-typed-yaml.yaml'));

  await designer.cursorAfter('{get_resource: web_port');
  await designer.press('}');
  await expect(designer.canvas).toHaveAttribute('data-stale', 'false');
  expect(await designer.exported()).toBe(readTrap('half-typed-yaml.fixed.yaml'));
});

import { expect, test, writeFolder } from './support/files';
import { openForm } from './support/what-if';

const FILES = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  image: {type: string, description: What the server boots.}
  size: {type: string, default: small, constraints: [{allowed_values: [small, large]}]}
  disk: {type: number, constraints: [{range: {min: 1, max: 100}}]}
  suffix: {type: string}
  password: {type: string, hidden: true}
resources:
  web:
    type: OS::Nova::Server
    properties:
      name: {list_join: ['', [web, {get_param: suffix}]]}
      image: {get_param: image}
      flavor: {get_param: size}
      admin_pass: {get_param: password}
  data: {type: volume.yaml, properties: {disk: {get_param: disk}}}
`,
  'volume.yaml': `heat_template_version: 2021-04-16
parameters:
  disk: {type: number}
  zone: {type: string, default: nova}
resources:
  storage:
    type: OS::Cinder::Volume
    properties: {size: {get_param: disk}, availability_zone: {get_param: zone}}
`,
  'env/dev.yaml': '# For laptops.\nparameters:\n    image: cirros   # tiny\n',
  'env/prod.yaml': 'parameters: {image: debian, size: large, password: s3cret}\n',
};

test.beforeEach(({ files }, info) => files.openFolder(writeFolder(info.outputPath('site'), FILES)));

test('the grid is filled for two environments, and only the values are written', async ({
  designer,
  files,
  page,
}) => {
  await page.getByRole('button', { name: /^Environment:/ }).click();
  await page.getByRole('menuitem', { name: 'Parameters by environment' }).click();
  const grid = page.getByRole('dialog', { name: 'Parameters by environment' });
  const cell = (name, environment) => grid.getByLabel(`${name} in env/${environment}.yaml`, { exact: true });
  const heading = (environment) => grid.getByRole('columnheader', { name: environment });
  const enter = async (name, environment, text) => {
    await cell(name, environment).fill(text);
    await page.keyboard.press('Enter');
  };
  await expect(heading('dev')).toContainText('3 missing');
  await expect(heading('prod')).toContainText('2 missing');
  await expect(cell('image', 'dev')).toHaveAccessibleDescription('parameters, line 3');
  await expect(cell('size', 'dev')).toHaveAccessibleDescription('Template default');
  await expect(cell('disk', 'dev')).toHaveAccessibleDescription('Missing');
  expect(await grid.innerHTML()).not.toContain('s3cret');

  await enter('image', 'dev', 'alpine');
  await enter('disk', 'dev', '500');
  await expect(grid.getByRole('alert')).toContainText('100');
  await enter('disk', 'dev', '5');
  await expect(cell('suffix', 'dev')).toBeFocused();
  await page.keyboard.type('1.10\nletmein\n');
  await enter('disk', 'prod', '80');
  await grid.getByRole('button', { name: 'Set suffix to an empty text in env/prod.yaml' }).click();
  await cell('size', 'prod').selectOption('Not set here');
  await enter('zone', 'prod', 'east');
  await enter('zone', 'dev', 'west');
  await grid.getByRole('button', { name: 'Undo' }).click();
  await cell('image', 'prod').fill('dropped');
  await page.keyboard.press('Escape');
  await expect(heading('dev')).toContainText('Complete');
  await expect(heading('prod')).toContainText('Complete');

  await grid.getByRole('checkbox', { name: 'env/prod.yaml is a base' }).check();
  await expect(cell('zone', 'dev')).toHaveAccessibleDescription('From prod.yaml');
  await designer.button('Done').click();
  const written = (await files.exportedZip()).files;
  expect(String(written['env/dev.yaml'])).toBe(
    "# For laptops.\nparameters:\n    image: alpine   # tiny\n    disk: 5\n    suffix: '1.10'\n    password: letmein\n",
  );
  expect(String(written['env/prod.yaml'])).toBe(
    "parameters: {image: debian, password: s3cret, disk: 80, suffix: ''}\n\nparameter_defaults:\n  zone: east\n",
  );
});

test('the form tries an empty text, exports what is lacking, and saves to an environment', async ({
  designer,
  files,
  page,
}) => {
  await files.applyEnvironments(['env/dev.yaml']);
  const form = await openForm(designer);
  await form.locator('.parameter', { hasText: 'suffix' }).getByRole('button', { name: 'Try empty' }).click();
  await form.getByLabel('password', { exact: true }).fill('letmein');
  expect(String(await designer.downloaded(() => designer.button('Export environment').click()))).toBe(
    `# image is set by env/dev.yaml.
# disk has no default, and still needs a value.
# password is hidden, so its value is not written here.
parameters:
  suffix: ''
`,
  );

  await designer.button('Save to environment').click();
  await page.getByRole('menuitem', { name: 'env/dev.yaml' }).click();
  await expect(designer.notice).toContainText(
    'Saved suffix in env/dev.yaml. Hidden values are not saved: password.',
  );
  await expect(form.getByLabel('suffix', { exact: true })).toHaveAccessibleDescription('Set by dev.yaml');
  await designer.button('Show the file').click();
  expect(await designer.exportedByKeys()).toBe(`${FILES['env/dev.yaml']}    suffix: ''\n`);
});

test('an environment is completed, explained and corrected in the editor', async ({
  designer,
  files,
  page,
}) => {
  const firstRow = page.locator('.suggest-widget.visible .monaco-list-row .label-name').first();
  await files.row('dev.yaml').click();
  await designer.line('image: cirros').hover({ position: { x: 45, y: 8 } });
  await expect(page.locator('.monaco-hover:visible')).toContainText('What the server boots.');

  await designer.cursorAfter('# For laptops.');
  await page.keyboard.press('ControlOrMeta+End');
  await page.keyboard.press('Tab');
  await page.keyboard.type('si');
  await expect(firstRow).toHaveText('size');
  await page.keyboard.press('Enter');
  await expect(firstRow).toHaveText('small');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.insertText('sufix: a');
  await page.getByRole('button', { name: /1 warning/ }).click();
  await designer.button('Change to suffix').click();
  await expect(designer.line('suffix: a')).toBeVisible();
  expect(await designer.exportedByKeys()).toBe(`${FILES['env/dev.yaml']}    size: small\n    suffix: a`);
});

import { NESTED_PROJECT } from '../src/testing/nested-project';
import { expect, test, writeFolder } from './support/files';

const DEPLOYMENTS = `  configure:
    type: OS::Heat::SoftwareDeployment
    depends_on: install
    properties: {server: {get_resource: server}}
  install:
    type: OS::Heat::SoftwareDeployment
    properties: {server: {get_resource: server}}

outputs:`;

const PROJECT = {
  ...NESTED_PROJECT,
  'lib/node.yaml': NESTED_PROJECT['lib/node.yaml'].replace('outputs:', DEPLOYMENTS),
  'large.yaml': 'parameters:\n  flavor: m1.xlarge\n',
};

test.beforeEach(async ({ files }, info) => {
  await files.openFolder(writeFolder(info.outputPath('project'), PROJECT));
  await files.applyEnvironments(['env.yaml']);
});

test('an environment is chosen in the top bar, and a value is followed both ways', async ({
  designer,
  files,
  inspector,
  page,
}) => {
  const workers = designer.server('workers/0/server');
  await expect(workers).toContainText('m1.small');
  await page.getByRole('button', { name: /^Environment: / }).click();
  await page.getByRole('menuitemcheckbox', { name: 'large.yaml' }).click();
  await designer.press('Escape');
  await expect(workers).toContainText('m1.xlarge');

  await designer.cursorAfter('flavor: {type: string');
  await expect(inspector.panel.getByRole('region', { name: 'Value' })).toContainText(
    /m1\.xlarge.*parameters in large\.yaml/,
  );
  const reached = inspector.panel.getByRole('region', { name: 'Reaches' }).getByRole('button');
  await expect(reached).toHaveText([/^workers\/\*\/server\.flavor/]);
  await reached.click();
  await expect(files.tabs.last()).toContainText('node.yaml');
  await expect(inspector.title).toHaveText('server');

  await inspector.panel.getByRole('button', { name: /^Source of flavor/ }).click();
  const origins = page.getByRole('group', { name: 'Comes from' }).getByRole('option');
  await expect(origins).toHaveText([
    'size: passed by workers in stack.yaml',
    'flavor: parameters in large.yaml',
  ]);
  await origins.last().click();
  await expect(files.tabs.last()).toContainText('large.yaml');
  await designer.expectOnLine(page.locator('.monaco-editor .current-line'), 'flavor: m1.xlarge');
});

test('with the editor folded, the order of the whole tree and a server’s deployments are read', async ({
  designer,
  page,
}) => {
  await designer.canvas.focus();
  await designer.press('y');
  await expect(designer.line('resources:')).not.toBeInViewport();

  await designer.button('Order').click();
  await expect(page.getByRole('region', { name: 'Order of creation' })).toContainText('5 waves');
  await designer.server('workers/0/server').locator('.node-name').first().click();
  await expect(page.getByRole('list', { name: 'Deployments on workers/*/server' })).toContainText(
    '4install5configure',
  );

  await designer.canvas.focus();
  await designer.press('y');
  await expect(designer.line('type: OS::Nova::Server')).toBeInViewport();
});

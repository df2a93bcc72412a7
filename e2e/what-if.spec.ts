import { expect, test } from './support/designer';
import { openForm, showUserData } from './support/what-if';

const STAGES = `heat_template_version: 2021-04-16
parameter_groups:
  - label: Shape
    parameters: [stage, workers]
parameters:
  stage:
    type: string
    label: Stage
    default: test
    constraints: [{allowed_values: [test, live]}]
  workers:
    type: number
    default: 2
    constraints: [{range: {min: 1, max: 9}}]
  token: {type: string, hidden: true}
conditions:
  is_live: {equals: [{get_param: stage}, live]}
resources:
  test_net: {type: OS::Neutron::Net}
  live_net: {type: OS::Neutron::Net, condition: is_live}
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: {get_param: workers}
      resource_def:
        type: OS::Nova::Server
        properties:
          image: debian-12
          flavor: m1.small
          networks:
            - network: {if: [is_live, {get_resource: live_net}, {get_resource: test_net}]}
          user_data:
            str_replace:
              template: join STAGE-%index% TOKEN
              params: {STAGE: {get_param: stage}, TOKEN: {get_param: token}}
  store:
    type: OS::Cinder::Volume
    properties: {size: 5, name: {list_join: ['-', [store, {get_param: stage}]]}}
`;

test('counts, conditions and wires follow the values on trial, and the template stays', async ({
  designer,
}) => {
  await designer.open(STAGES);
  const cable = (network) => designer.wire(`farm is attached to ${network}`).locator('.wire');
  await expect(cable('live_net')).toHaveAttribute('data-active', 'false');
  await expect(designer.card('live_net')).toHaveAttribute('data-enabled', 'false');

  const form = await openForm(designer);
  await form.getByLabel('Stage', { exact: true }).selectOption('live');
  await expect(cable('live_net')).toHaveAttribute('data-active', 'true');
  await expect(cable('test_net')).toHaveAttribute('data-active', 'false');
  await expect(designer.card('live_net')).toHaveAttribute('data-enabled', 'true');

  await expect(designer.card('store')).toContainText('store-live');

  const workers = form.getByLabel('workers', { exact: true });
  await workers.fill('12');
  await expect(workers).toHaveAccessibleDescription(/must be .*9/);
  await workers.fill('5');
  await expect(designer.card('farm')).toContainText('×5');
  await expect(form.getByLabel('token', { exact: true })).toHaveAttribute('type', 'password');
  await form.getByLabel('token', { exact: true }).fill('s3cret');
  expect(await designer.exported()).toBe(STAGES);

  const environment = await designer.downloaded(() => designer.button('Export environment').click());
  expect(environment.toString()).toBe(
    '# token is hidden, so its value is not written here.\nparameters:\n  stage: live\n  workers: 5\n',
  );

  const preview = await showUserData(designer, 'farm');
  await preview.getByLabel('Member').selectOption('4');
  await expect(preview.locator('pre')).toHaveText('join live-4 ••••••');

  await designer.button('Reset').click();
  await expect(designer.card('farm')).toContainText('×2');
});

test('the order of creation and the problems are a click away', async ({ designer, page }) => {
  await test.step('the canvas numbers its cards in the order of creation', async () => {
    await designer.button('Order').click();
    await expect(page.getByRole('region', { name: 'Order of creation' })).toContainText('5 waves');
    for (const [index, name] of ['app_net', 'app_subnet', 'web_port', 'web', 'install_web'].entries())
      await expect(designer.card(name).locator('> .node-wave')).toHaveText(String(index + 1));

    await designer.button('Wave 4').click();
    await expect(page.locator('.react-flow__node.related .node-name')).toHaveText(['web', 'web_ip']);
  });

  await test.step('the Problems list leads to the line, and fixes what it safely can', async () => {
    await designer.open(STAGES.replace('flavor: m1.small', 'flavour: m1.small'));
    await page.getByTitle('Problems', { exact: true }).click();
    const problem = page
      .getByRole('region', { name: 'Problems' })
      .getByRole('listitem')
      .filter({ hasText: 'flavour' });
    await problem.getByRole('button', { name: 'line 29' }).click();
    await expect(page.locator('.active-line-number')).toHaveText('29');
    await problem.getByRole('button').last().click();
    expect(await designer.exported()).toBe(STAGES);
  });
});

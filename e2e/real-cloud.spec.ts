import { test } from '@playwright/test';
import { hasOpenStackServer, startOpenStackServer } from '../src/testing/openstack-server';
import { CloudDesigner, expect as quickly, type Served, serve } from './support/cloud-designer';
import { watchForPageErrors } from './support/page-errors';

/** Eight services share the processor with the browsers. */
const expect = quickly.configure({ timeout: 90_000 });
const SECRET = 'correct-horse';

const FILES = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  password: {type: string, hidden: true}
resources:
  bastion:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.vast
      networks: [{network: private}]
      security_groups: [office]
  go_ahead: {type: OS::Heat::WaitConditionHandle}
  gate:
    type: OS::Heat::WaitCondition
    properties: {handle: {get_resource: go_ahead}, timeout: 3600}
  web:
    type: OS::Heat::ResourceGroup
    depends_on: gate
    properties:
      count: 2
      resource_def: {type: web.yaml}
outputs:
  serial: {value: 9007199254740993}
  login: {value: {get_param: password}}
`,
  'web.yaml': `heat_template_version: 2021-04-16
resources:
  port:
    type: OS::Neutron::Port
    properties: {network: private}
  server:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.small
      networks: [{port: {get_resource: port}}]
  ip:
    type: OS::Neutron::FloatingIP
    properties: {floating_network: public, port_id: {get_resource: port}}
`,
};

test.describe('on real Nova and Neutron', { tag: '@cloud' }, () => {
  test.skip(!hasOpenStackServer, 'The services of openstack-server are not installed');
  test.describe.configure({ timeout: 300_000 });

  let cloud: Awaited<ReturnType<typeof startOpenStackServer>>;
  let served: Served;

  test.beforeAll(async () => {
    test.setTimeout(300_000);
    const flags = '--default-quotas --mask-environment --security-group office --flavor m1.huge=20,4096,20';
    cloud = await startOpenStackServer(...flags.split(' '), '--without', 'octavia');
    served = await serve(FILES, cloud.clouds_yaml);
  });

  test.afterAll(() => Promise.all([served?.stop(), cloud?.stop()]));

  test('a stack is sized, launched, watched on its cards, updated and deleted', async ({ context, page }) => {
    page.setDefaultTimeout(90_000);
    const [faults, designer, call] = [
      watchForPageErrors(context),
      new CloudDesigner(page),
      await cloud.logIn(),
    ];
    const [bastion, web] = [designer.server('bastion'), designer.server('web/0/server')];

    await test.step('the rules of an existing group settle a verdict', async () => {
      const [office] = (await call('GET', `${cloud.urls.network}/v2.0/security-groups?name=office`)).body
        .security_groups;
      const rule = { direction: 'ingress', protocol: 'tcp', port_range_min: 22, port_range_max: 22 };
      const security_group_rule = { ...rule, security_group_id: office.id, remote_ip_prefix: '10.0.0.0/24' };
      await call('POST', `${cloud.urls.network}/v2.0/security-group-rules`, { security_group_rule });
      await designer.visit(served.url);
      await expect(designer.cloud).toHaveText('heat-test · demo');
      await designer.canvas.focus();
      await designer.press('r');
      const panel = page.getByRole('complementary', { name: 'Traffic' });
      await panel.getByLabel('From', { exact: true }).fill('web');
      await panel.getByLabel('To', { exact: true }).fill('bastion');
      for (const [port, verdict] of [
        ['22', 'Yes.'],
        ['23', 'No.'],
      ]) {
        await panel.getByLabel('Protocol and port').fill(port);
        await expect(panel.getByRole('status').locator('strong')).toHaveText(verdict);
      }
      await designer.canvas.focus();
      await designer.press('r');
    });

    await test.step('a flavor that is over quota holds the create back', async () => {
      await designer.cursorAfter('flavor: m1.vast');
      await designer.button('Choose flavor on heat-test').click();
      await page.getByRole('option', { name: 'm1.huge' }).click();
      await expect(bastion).toContainText('m1.huge');
      await designer.button('Totals').click();
      await expect(page.getByRole('region', { name: 'Totals' })).toContainText('22 vCPUs, 8 GB RAM');
      await designer.choose('Create a stack');
      await designer.form.getByLabel('password').fill(SECRET);
      await designer.create('shop');
      await expect(designer.form).toContainText(
        'It needs 22 vCPUs, but the project’s quota leaves room for 20 vCPUs.',
      );
      expect((await call('GET', '/stacks')).body.stacks).toEqual([]);
      await designer.button('Close totals').click();
      await designer.retype('flavor: m1.huge', 4, 'tiny');
      await expect(bastion).toContainText('m1.tiny');
    });

    await designer.button('Create stack').click();
    await expect(bastion.locator('> .status-mark')).toHaveText('complete');
    const [{ id }] = (await call('GET', '/stacks')).body.stacks;
    const stack = `/stacks/shop/${id}`;

    await test.step('cards of nested stacks wait, and then show their addresses', async () => {
      await expect(web.locator('> .status-mark')).toHaveText('waiting');
      await expect(web.locator('.card-row[data-icon="floating-ip"] > .status-mark')).toHaveText('waiting');
      await expect(designer.row('gate')).toContainText('creating');
      await call('POST', `${stack}/resources/go_ahead/signal`, { status: 'SUCCESS' });
      await expect(designer.stackStatus).toHaveText('complete');
      const [server] = (await call('GET', `${cloud.urls.compute}/servers/detail?name=bastion`)).body.servers;
      await expect(bastion).toContainText(server.addresses.private[0].addr);
      await expect(web.locator('[data-icon="port"] .card-row-note')).toHaveText(/^10\.0\.0\.\d+ \+1$/);
      await expect(web.locator('[data-icon="floating-ip"] .card-row-note')).toHaveText(
        /^198\.18\.[\d.]+ \+1$/,
      );
      await expect(designer.row('serial')).toContainText('9007199254740993');
    });

    await test.step('it is opened and updated, and keeps the value that Heat masks', async () => {
      expect((await call('GET', `${stack}/environment`)).body.parameters.password).toBe('******');
      await designer.choose('List the stacks');
      await designer.button('Open shop').click();
      await expect(designer.button('shop: new and earlier work')).toBeVisible();
      await designer.loaded();
      await expect(designer.stackStatus).toHaveText('complete');
      // After a refused login the server answers like this, until it is asked to log in again.
      const refused = { status: 502, json: { kind: 'credentials', message: 'Keystone refused the login.' } };
      let isRefused = true;
      page.on('request', (request) => {
        isRefused &&= !request.url().endsWith('/api/cloud/identity');
      });
      await page.route('**/api/stack/*', (route) => (isRefused ? route.fulfill(refused) : route.continue()));
      await designer.button('Update…').first().click();
      await designer.dialog.getByRole('button', { name: 'Try again' }).click();
      await expect(designer.dialog).toContainText('It fits the project’s free quota.');
      await designer.button('Update stack').click();
      await expect(designer.dialog).toBeHidden();
      await expect
        .poll(async () => (await call('GET', stack)).body.stack.stack_status)
        .toBe('UPDATE_COMPLETE');
      expect((await call('GET', `${stack}/outputs/login`)).body.output.output_value).toBe(SECRET);
    });

    await designer.button('Delete…').click();
    await designer.dialog.getByLabel('Type the stack’s name').fill('shop');
    await designer.button('Delete stack').click();
    await expect(designer.stackStatus).toHaveText('deleted');
    await expect(designer.panel).not.toContainText('Someone else');
    expect((await call('GET', `${cloud.urls.compute}/servers`)).body.servers).toEqual([]);
    expect(faults).toEqual([]);
  });
});

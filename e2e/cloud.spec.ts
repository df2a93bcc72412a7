import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { type BrowserContext, type Page, test } from '@playwright/test';
import { hasHeatServer, startHeatServer } from '../src/testing/heat-server';
import { CloudDesigner, expect, type Served, serve } from './support/cloud-designer';
import { watchForPageErrors } from './support/page-errors';

/** Seconds. Heat works with the token that it was called with, so it must outlast a create on a busy machine. */
const TOKEN_TTL = 40;
const SECRET = 'correct-horse';

const SHOP = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  greeting: {type: string, default: hello}
  password: {type: string, hidden: true}
resources:
  app:
    type: parts/app.yaml
  pool:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      resource_def: {type: OS::Heat::Value, properties: {value: member-%index%}}
  token:
    type: OS::Heat::RandomString
    properties:
      length: 8
  web:
    type: OS::Nova::Server
outputs:
  banner:
    value: {list_join: [', ', [{get_param: greeting}, {get_file: motd.txt}]]}
  members:
    value: {get_attr: [pool, value]}
  login:
    value: {get_param: password}
`,
  'motd.txt': 'welcome',
  'no-nova.yaml': 'resource_registry:\n  OS::Nova::Server: OS::Heat::None\n',
  'parts/app.yaml': `heat_template_version: 2021-04-16
resources:
  script:
    type: OS::Heat::SoftwareConfig
  install:
    type: OS::Heat::SoftwareDeployment
    properties:
      config: {get_resource: script}
      server: a-server-elsewhere
      signal_transport: HEAT_SIGNAL
`,
};

const SERVERS = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  uplink: {type: string, default: public}
resources:
  port:
    type: OS::Neutron::Port
    properties:
      network: {get_param: uplink}
  web:
    type: OS::Nova::Server
    properties:
      image: cirros
      flavor: m1.vast
      networks: [{port: {get_resource: port}}]
`,
};

const DOOMED = `heat_template_version: 2021-04-16
resources:
  size:
    type: OS::Heat::Value
    properties: {value: many}
  key:
    type: OS::Heat::RandomString
    properties:
      length: {get_attr: [size, value]}
`;

/** Its environment sets the password too, and its script is in Latin-1. */
const VAULT = {
  'main.yaml': `heat_template_version: 2021-04-16
parameters:
  password: {type: string, hidden: true}
resources:
  key:
    type: OS::Heat::RandomString
    properties:
      salt: {get_param: password}
outputs:
  login: {value: {get_param: password}}
  script: {value: {get_file: boot.sh}}
`,
  'env.yaml': 'parameters:\n  password: from-the-file\n',
  'boot.sh': Buffer.from('# café\n', 'latin1'),
};

test.describe('on a real Keystone and Heat', { tag: '@cloud' }, () => {
  test.skip(!hasHeatServer, 'Heat and Keystone are not installed');
  test.describe.configure({ mode: 'serial', timeout: 240_000 });

  let cloud: Awaited<ReturnType<typeof startHeatServer>>;
  /** One command is in use throughout. The other is left alone after the first test, until its token has expired. */
  let busy: Served;
  let idle: Served;
  /** Calls Heat with a token that is younger than the idle command's. */
  let witness: typeof heat;
  let context: BrowserContext;
  let faults: string[];
  /** All that the page has been told by its server. */
  const replies: string[] = [];
  let designer: CloudDesigner;
  let page: Page;

  const heat = async (method, path, body = undefined) => (await cloud.logIn())(method, path, body);
  const pathOf = async (name) => {
    const [{ id }] = (await heat('GET', `/stacks?name=${name}`)).body.stacks;
    return `/stacks/${name}/${id}`;
  };
  const updated = (path) =>
    expect.poll(async () => (await heat('GET', path)).body.stack.stack_status).toBe('UPDATE_COMPLETE');
  const expectAccessible = async () => {
    const { violations } = await new AxeBuilder({ page }).exclude('.monaco-editor').analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  };

  test.beforeAll(async ({ browser }) => {
    test.setTimeout(300_000);
    cloud = await startHeatServer('--stub-cloud', '--token-ttl', String(TOKEN_TTL));
    [busy, idle] = await Promise.all([serve(SHOP, cloud.clouds_yaml), serve(SERVERS, cloud.clouds_yaml)]);
    context = await browser.newContext();
    faults = watchForPageErrors(context);
    page = await context.newPage();
    page.on('requestfinished', async (request) => {
      const reply = request.url().includes('/api/') && request.response().then((response) => response.text());
      // A page that has been left takes its replies with it.
      if (reply) replies.push(await reply.catch(() => ''));
    });
    designer = new CloudDesigner(page);
  });

  test.afterEach(() => expect(faults).toEqual([]));

  test.afterAll(async () => {
    await context?.close();
    await Promise.all([busy?.stop(), idle?.stop(), cloud?.stop()]);
  });

  test('servers and ports are previewed, with names picked from the cloud’s lists', async () => {
    await designer.visit(idle.url);
    await expect(designer.cloud).toHaveText('heat-test · demo');
    await designer.choose('Validate and preview');
    await expect(designer.dialog.getByRole('alert')).toContainText('m1.vast');
    await designer.goToLine('main.yaml', 13);
    await designer.expectOnLine(page.locator('.squiggly-warning'), 'flavor: m1.vast');

    await designer.button('Choose flavor on heat-test').click();
    await page.getByRole('option', { name: /m1\.small.*1 vCPU, 2 GB RAM/ }).click();
    await expect(designer.line('flavor: m1.small')).toBeVisible();
    await expect(page.locator('.squiggly-warning')).toHaveCount(0);

    await designer.cursorAfter('image: cirros');
    await designer.press(...Array(4).fill('Backspace'), 'Control+Space');
    await page.locator('.suggest-widget').getByText('cirros').click();
    await expect(designer.line('image: cirros')).toBeVisible();

    await designer.button('Parameters').click();
    await designer.form.getByLabel('uplink', { exact: true }).fill('dmz');
    await expect(designer.form).toContainText('heat-test has no network dmz.');
    await designer.button('Choose uplink on heat-test').click();
    await page.getByRole('option', { name: 'public' }).click();
    await expect(designer.form.getByLabel('uplink', { exact: true })).toHaveValue('public');

    await designer.choose('Validate and preview');
    await expect(designer.dialog).toContainText('would create 2 resources in project demo on heat-test');
    await expect(designer.dialog.getByRole('listitem')).toHaveText([
      /port.*Neutron::Port/,
      /web.*Nova::Server/,
    ]);
    await designer.button('Done').click();
    await designer.choose('List the stacks');
    await expect(designer.dialog).toContainText('This project has no stacks yet.');

    await page.goto('about:blank');
    witness = await cloud.logIn();
    expect((await witness('GET', '/stacks')).status).toBe(200);
  });

  test('a stack is created, and watched to its outputs through a reload and an outage', async () => {
    await designer.visit(busy.url);
    await designer.showResources();
    await designer.choose('Create a stack');
    await designer.form.getByLabel('greeting').fill('ahoy');
    await designer.create('shop');
    await expect(designer.form.getByRole('alert')).toContainText('password');
    await designer.goToLine('main.yaml', 4);
    await designer.form.getByLabel('password').fill(SECRET);
    await designer.button('Create stack').click();

    // The deployment waits for its signal, and holds the stack in progress.
    await expect(designer.status('pool')).toHaveText('complete');
    await expect(designer.status('app')).toHaveText('creating 1/2');
    await expect(designer.panel).toContainText('6 of 8 resources');
    await expect(designer.panel.locator('.stack-standing .elapsed')).toHaveText(/\d+ s$/);
    await expectAccessible();

    await page.reload();
    await designer.loaded();
    await expect(designer.panel).toContainText('6 of 8 resources');
    await designer.button('×2: members of pool').click();
    await expect(page.locator('[data-member] .status-mark')).toHaveText(['complete', 'complete']);
    await designer.button('×2: members of pool').click();
    await designer.card('app').locator('.node-name').dblclick();
    await expect(designer.status('script')).toHaveText('complete');
    await expect(designer.status('install')).toHaveText('creating');

    const away = { status: 502, json: { kind: 'unreachable', message: 'Heat does not answer.' } };
    await page.route('**/api/stack/*', (route) => route.fulfill(away));
    await expect(designer.cloud).toHaveText('Cloud away: heat-test · demo');
    await expect(designer.panel.getByRole('alert')).toContainText('Heat does not answer.');
    const { resources } = (await heat('GET', `${await pathOf('shop')}/resources?nested_depth=1`)).body;
    const { href } = resources.find(({ resource_name }) => resource_name === 'install').links[0];
    const outcome = { deploy_stdout: '3 packages installed', deploy_stderr: '', deploy_status_code: 0 };
    await heat('POST', `${href.slice(href.indexOf('/stacks/'))}/signal`, outcome);
    await page.unrouteAll();

    await expect(designer.stackStatus).toHaveText('complete');
    await expect(designer.cloud).toHaveText('heat-test · demo');
    await expect(designer.status('install')).toHaveText('complete');
    await expect(designer.row('banner')).toContainText('ahoy, welcome');
    await expect(designer.row('members')).toContainText(/member-0.*member-1/s);
    await designer.row('app/install').getByText('Exit code 0').click();
    await expect(designer.row('app/install').getByText('3 packages installed')).toBeVisible();

    await page.getByRole('navigation', { name: 'Breadcrumbs' }).getByRole('button').first().click();
    await designer.choose('Update the stack');
    // What was typed before the reload has come back from the stack.
    await expect(designer.dialog).toContainText('An update would leave every resource as it is.');
    await designer.button('Cancel').click();
    await expect(designer.button('Parameters 1 tried')).toBeVisible();
  });

  test('it is opened from the list, changed, updated with its hidden value kept, and deleted', async () => {
    await designer.choose('List the stacks');
    await designer.button('Open shop').click();
    await expect(designer.button('shop: new and earlier work')).toBeVisible();
    await designer.loaded();
    await designer.showResources();
    await expect(designer.status('app')).toHaveText('complete');
    await expect(
      page.getByRole('treeitem', { name: /^(app\.yaml|motd\.txt|environment\.yaml)/ }),
    ).toHaveCount(3);
    await designer.retype('length: 8', 1, '12');
    await expect(designer.button('Changes: 1 replaced, 0 deleted')).toBeVisible();
    await designer.button('Parameters').click();
    await expect(designer.form.getByLabel('greeting')).toHaveValue('ahoy');
    await expect(designer.form.getByLabel('password')).toHaveAttribute(
      'placeholder',
      'Kept as the stack has it',
    );

    await designer.form.getByRole('button', { name: 'Update…' }).click();
    const ours = designer.dialog.getByRole('region', { name: 'What the update does' });
    await expect(ours.getByRole('listitem', { name: /./ })).toHaveText([/^replacedtoken.*length/]);
    await expect(designer.dialog.getByRole('region', { name: 'Heat’s preview' })).toContainText(
      /replacedtoken.*updatedapp/,
    );
    await expect(designer.dialog).toContainText('Hidden values that stay as the stack has them: password.');
    await expectAccessible();

    // Somebody else gets in between the review and the click.
    const shop = await pathOf('shop');
    await heat('PATCH', shop, { parameters: { greeting: 'howdy' } });
    await designer.button('Update stack').click();
    await designer.button('Compare again').click();
    await expect(designer.dialog).toContainText('Someone else updated this stack');
    await updated(shop);
    const request = page.waitForRequest('**/api/stack/update');
    await designer.button('Update stack').click();
    expect((await request).postData()).not.toMatch(new RegExp(`${SECRET}|\\*{6}`));
    await expect(designer.dialog).toBeHidden();
    await updated(shop);
    await expect(designer.stackStatus).toHaveText('complete');
    await expect(designer.row('banner')).toContainText('ahoy, welcome');
    await expect(designer.row('login')).toContainText(SECRET);
    await expect(designer.panel).not.toContainText('Someone else');
    await expect(designer.button('Changes: 0 replaced, 0 deleted')).toBeVisible();
    const { attributes } = (await heat('GET', `${shop}/resources/token`)).body.resource;
    expect(attributes.value).toHaveLength(12);

    await designer.button('Delete…').click();
    await designer.dialog.getByLabel('Type the stack’s name').fill('sho');
    await expect(designer.button('Delete stack')).toBeDisabled();
    await page.keyboard.type('p');
    await designer.button('Delete stack').click();
    await expect(designer.stackStatus).toHaveText('deleted');
    await expect(designer.status('token')).toHaveText('deleted');
    expect((await heat('GET', '/stacks')).body.stacks).toEqual([]);

    const saved = JSON.stringify(await context.storageState({ indexedDB: true }));
    expect([saved.includes('motd.txt'), saved.includes(SECRET)]).toEqual([true, false]);
    expect(readFileSync(join(busy.folder, 'main.yaml'), 'utf8')).toBe(SHOP['main.yaml']);
    expect(readdirSync(busy.folder).sort()).toEqual(['main.yaml', 'motd.txt', 'no-nova.yaml', 'parts']);
  });

  test('a create whose answer is lost is not repeated, and its failure is on its card and line', async () => {
    await designer.open(DOOMED, 'doomed.yaml');
    let creates = 0;
    await page.route('**/api/stack/create', async (route) => {
      creates++;
      await route.fetch();
      await route.abort();
    });
    await designer.create('doomed');
    await expect(designer.stackStatus).toHaveText('create failed');
    expect(creates).toBe(1);
    await expect(designer.status('size')).toHaveText('complete');
    await expect(designer.status('key')).toHaveText('create failed');
    await designer.goToLine('doomed.yaml', 9);

    await designer.canvas.focus();
    await designer.press('g');
    await expect(
      page.locator('.topology-card > .status-mark, .card-row > .status-mark').getByText('create failed'),
    ).toHaveCount(1);
  });

  test('work goes on after the token has expired, and no password or token has left the server', async () => {
    await expect.poll(async () => (await witness('GET', '/stacks')).status, { intervals: [500] }).toBe(401);
    await designer.visit(idle.url);
    await designer.choose('List the stacks');
    await expect(designer.dialog.getByRole('listitem', { name: 'doomed' })).toContainText('create failed');
    await designer.button('Link doomed to this work').click();
    await expect(designer.stackStatus).toHaveText('create failed');
    await expect(designer.cloud).toHaveText('heat-test · demo');

    const told = [...replies, busy.log(), idle.log()].join();
    // Keystone's tokens start alike.
    expect(
      ['CREATE_FAILED', 'Hotplate has', cloud.password, 'gAAAAA'].map((text) => told.includes(text)),
    ).toEqual([true, true, false, false]);
  });

  test('a typed password outlasts a reload and an update, until the file’s is chosen', async () => {
    const vault = await serve(VAULT, cloud.clouds_yaml);
    const update = async () => {
      await designer.button('Update stack').click();
      await expect(designer.dialog).toBeHidden();
    };
    try {
      await designer.visit(vault.url);
      await designer.choose('Create a stack');
      await expect(designer.form).toContainText('Set by env.yaml');
      await designer.form.getByLabel('password').fill(SECRET);
      await designer.create('vault');
      await expect(designer.row('script')).toContainText('IyBjYWbpCg==');

      await page.reload();
      await designer.loaded();
      await designer.choose('Update the stack');
      await expect(designer.dialog).toContainText('Hidden values that stay as the stack has them: password.');
      await expect(designer.dialog).toContainText('An update would leave every resource as it is.');
      await update();
      const path = await pathOf('vault');
      await updated(path);
      expect((await heat('GET', `${path}/outputs/login`)).body.output.output_value).toBe(SECRET);

      await designer.choose('Update the stack');
      await designer.dialog.getByRole('checkbox', { name: /^Send password from env\.yaml/ }).check();
      await expect(designer.dialog).toContainText('Hidden values that are sent: password.');
      await expect(designer.dialog.getByRole('region', { name: 'Heat’s preview' })).toContainText(
        'replacedkey',
      );
      await update();
      await expect(designer.row('login')).toContainText('from-the-file');

      await designer.button('Parameters').click();
      await designer.form.getByLabel('password').fill(SECRET);
      await designer.button('New stack').click();
      await expect(designer.notice).toContainText('Its values have left the Parameters form.');
      await expect(designer.form.getByLabel('password')).toHaveValue('from-the-file');
    } finally {
      await page.goto('about:blank');
      await vault.stop();
    }
  });

  test('a refused login is said plainly, and can be tried again', async () => {
    const [path, right] = [join(busy.folder, 'clouds.yaml'), readFileSync(cloud.clouds_yaml, 'utf8')];
    writeFileSync(path, right.replace(cloud.password, 'not-the-password'));
    const refused = await serve(SERVERS, path);
    try {
      await designer.visit(refused.url);
      await expect(designer.cloud).toHaveText('Login failed');
      await designer.cloud.click();
      await expect(page.getByRole('menuitem')).toHaveText(['Try again']);
      writeFileSync(path, right);
      await page.getByRole('menuitem').click();
      await expect(designer.cloud).toHaveText('heat-test · demo');
      await expect(designer.notice).toBeHidden();
    } finally {
      await refused.stop();
    }
  });
});

import { expect, test } from 'vitest';
import { FakeCloud } from '../../../testing/fake-cloud';

const ROOT = { name: 'top', id: 'r' };
const link = (rel, id) => ({ rel, href: `http://heat.invalid/v1/p1/stacks/top/${id}` });
const resource = (stack, resource_name, resource_type, ...links) => ({
  resource_name,
  resource_type,
  resource_status: 'CREATE_COMPLETE',
  physical_resource_id: `${resource_name}-id`,
  links: [link('stack', stack), ...links],
});

async function cloudWithTree() {
  const cloud = await FakeCloud.start();
  const attributes = (values) => ({ resource: { attributes: values } });
  cloud.documents = {
    '/r/resources': {
      resources: [
        resource('g', '0', 'OS::Nova::Server'),
        resource('r', 'farm', 'OS::Heat::ResourceGroup', link('nested', 'g')),
        resource('r', 'ip', 'OS::Neutron::FloatingIP'),
        resource('r', 'gone', 'OS::Neutron::Port'),
        resource('r', 'setup', 'OS::Heat::SoftwareDeployment'),
      ],
    },
    '/g/resources/0': attributes({ addresses: { lan: [{ addr: '10.0.0.5' }, { addr: 'fd00::5' }] } }),
    '/r/resources/ip': attributes({ floating_ip_address: '203.0.113.9' }),
    '/software_deployments/setup-id': {
      software_deployment: {
        output_values: { deploy_stdout: '', deploy_stderr: 'no disk', deploy_status_code: 2 },
      },
    },
  };
  return cloud;
}

test('resources have their resource paths, addresses and results, and one that cannot be read hides no other', async () => {
  const { resources } = await (await cloudWithTree()).relay()('stack/resources', ROOT);
  expect(resources).toMatchObject([
    { resourcePath: ['farm', '0'], addresses: ['10.0.0.5', 'fd00::5'] },
    { resourcePath: ['farm'] },
    { resourcePath: ['ip'], addresses: ['203.0.113.9'] },
    { resourcePath: ['gone'], addresses: [] },
    { resourcePath: ['setup'], deployment: { stdout: '', stderr: 'no disk', exitCode: 2 } },
  ]);
});

test('a remote stack in the same project is listed beneath its resource', async () => {
  const cloud = await FakeCloud.start();
  cloud.addStack('top-near', { id: 'near-id' });
  cloud.documents = {
    '/r/resources': { resources: ['near', 'far'].map((name) => resource('r', name, 'OS::Heat::Stack')) },
    '/near-id/resources': { resources: [resource('near-id', 'disk', 'OS::Cinder::Volume')] },
  };
  const { resources } = await cloud.relay()('stack/resources', ROOT);
  expect(resources.map(({ resourcePath }) => resourcePath.join('/'))).toEqual(['near', 'far', 'near/disk']);
});

test('events are read page after page from the last one seen, with their resource paths', async () => {
  const cloud = await cloudWithTree();
  const events = Array.from({ length: 1200 }, (_, index) => ({ ...resource('g', '0', ''), id: `e${index}` }));
  cloud.documents['/r/events'] = (query) => {
    const start = events.findIndex(({ id }) => id === query.get('marker')) + 1;
    return { events: events.slice(start, start + Number(query.get('limit'))) };
  };
  const reply = await cloud.relay()('stack/events', { ...ROOT, after: 'e99' });
  expect(reply.events.map(({ id }) => id)).toEqual(events.slice(100).map(({ id }) => id));
  expect(reply.events[0].resourcePath).toEqual(['farm', '0']);
});

test('a preview names the groups and nested stacks that Heat gives only as lists', async () => {
  const cloud = await FakeCloud.start();
  const leaf = {
    resource_name: 'disk',
    resource_type: 'OS::Cinder::Volume',
    parent_resource: '0',
    stack_name: 'top-web-farm-0',
  };
  cloud.documents['/preview'] = { stack: { resources: [[[leaf]]] } };
  const content = { name: 'top', template: '', files: {}, environments: [], parameters: {} };
  const { resources } = await cloud.relay()('stack/preview', content);
  expect(resources.map(({ resourcePath }) => resourcePath.join('/'))).toEqual([
    'web-farm',
    'web-farm/0',
    'web-farm/0/disk',
  ]);
});

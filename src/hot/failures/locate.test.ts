import { expect, test } from 'vitest';
import { isClientOutput } from './client-output';
import { locateFailures, locateResourcePath } from './locate';

const FILES = {
  'site.yaml': `heat_template_version: rocky
resources:
  db.main:
    type: OS::Neutron::Port
    properties:
      network_id: lan
      fixed_ips:
        - ip_address: 10.0.0.1
        - ip_address: ten
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      resource_def:
        type: lib/node.yaml
        properties:
          size: 3
  pool:
    type: OS::Heat::AutoScalingGroup
    properties: {min_size: 1, max_size: 2, resource: {type: lib/node.yaml}}
  db: {type: absent.yaml}
`,
  'lib/node.yaml': `heat_template_version: rocky
parameters:
  size: {type: number, default: 1}
resources:
  server:
    type: OS::Nova::Server
    properties:
      flavor: tiny
      user_data: {get_file: ../boot.sh}
      image: {get_resource: picture}
  odd: {type: Acme::Widget}
`,
};
const LAUNCH = { path: 'site.yaml', readFile: (path) => FILES[path] };

const places = (printed) =>
  locateFailures(printed, FILES['site.yaml'], LAUNCH).map(
    ({ place }) => place && `${place.file}:${place.line} ${place.resource} /${place.via.join('/')}`,
  );

test.each([
  [
    'ERROR: Property error: resources.db.main.properties.fixed_ips[1].ip_address: bad',
    'site.yaml:9 db.main /',
  ],
  ['ERROR: Property error: : resources.db.main.properties.network: : bad', 'site.yaml:6 db.main /'],
  [
    'ERROR: Property error: resources.farm<nested_stack>.resources.0.properties: Unknown Property size',
    'site.yaml:17 farm /',
  ],
  [
    'ERROR: Property error: resources.farm<nested_stack>.resources.0<file:///s/lib/node.yaml>.resources.server.properties.flavor: bad',
    'lib/node.yaml:8 server /farm/0',
  ],
  [
    'ERROR: InvalidTemplateReference: resources.farm<nested_stack>.resources.0<file:///s/lib/node.yaml>: The specified reference "picture" (in server.Properties.image) is incorrect.',
    'lib/node.yaml:10 server /farm/0',
  ],
  [
    'Resource CREATE failed: ResourceInError: resources.farm.resources[2].resources.server: Went to ERROR',
    'lib/node.yaml:5 server /farm/2',
  ],
  ['Error: resources.pool.resources.x7qk3m.resources.server: gone', 'lib/node.yaml:5 server /pool/0'],
  ['Error: resources.db.resources.volume: gone', 'site.yaml:21 db /'],
  [
    '$ openstack stack create\nERROR: The Resource Type (Acme::Widget) could not be found.',
    'lib/node.yaml:11 odd /farm/0',
  ],
  ['Could not fetch contents for file:///s/boot.sh', 'lib/node.yaml:9 server /farm/0'],
  [
    'Error parsing template file:///s/lib/node.yaml while parsing a block\n  in "<unicode string>", line 2, column 3\nbut found\n  in "<unicode string>", line 7, column 1',
    'lib/node.yaml:7 undefined /',
  ],
  [
    '| stack_status        | CREATE_FAILED                |\n| stack_status_reason | Resource CREATE failed: Bad: |\n|                     | resources.farm.resources[1]. |\n|                     | resources.server: no         |\n| tags                | []                           |',
    'lib/node.yaml:5 server /farm/1',
  ],
  ['ERROR: Quota exceeded for cores', undefined],
  ['ERROR: Property error: resources.other.properties: bad', undefined],
])('leads from %j', (printed, place) => expect(places(printed)).toEqual([place]));

test('tells of each failure in a log of events once', () => {
  const log = `2026-03-01 10:00:00Z [my.shop.farm]: CREATE_IN_PROGRESS  state changed
2026-03-01 10:00:05Z [my.shop.farm.1.server]: CREATE_FAILED  ResourceInError: resources.server: No valid host
2026-03-01 10:00:06Z [my.shop.farm.1]: CREATE_FAILED  Resource CREATE failed: ResourceInError: resources.server: No valid host
2026-03-01 10:00:07Z [my.shop.farm]: CREATE_FAILED  ResourceInError: resources.farm.resources[1].resources.server: No valid host
2026-03-01 10:00:07Z [my.shop.db.main]: CREATE_FAILED  Conflict: resources.db.main: address in use
2026-03-01 10:00:08Z [my.shop]: CREATE_FAILED  Resource CREATE failed: Conflict: resources.db.main: address in use

 Stack my.shop CREATE_FAILED`;
  expect(places(log)).toEqual(['lib/node.yaml:5 server /farm/1', 'site.yaml:3 db.main /']);
  expect(places(log.split('\n')[0])).toEqual([]);
});

test('reads a list of failures', () => {
  const entry = (address, reason) =>
    `${address}:\n  resource_type: OS::Nova::Server\n  physical_resource_id: \n  status: CREATE_FAILED\n  status_reason: |\n    ${reason}\n  deploy_stdout: |\n    resources.db: noise\n`;
  const list =
    entry('shop.farm.0.server', 'CREATE aborted') +
    entry('shop.farm.2.server', 'Bad: resources.server.properties.flavor: no');
  expect(places(list.replaceAll('\n', '\r\n'))).toEqual([
    'lib/node.yaml:5 server /farm/0',
    'lib/node.yaml:8 server /farm/2',
  ]);
  expect(locateFailures(list, FILES['site.yaml'], LAUNCH)[0].message).toBe('CREATE aborted');
});

test('finds the resource at a resource path', () => {
  expect(locateResourcePath(['farm', '2', 'server'], 'timed out', FILES['site.yaml'], LAUNCH)).toEqual({
    file: 'lib/node.yaml',
    line: 5,
    resource: 'server',
    via: ['farm', '2'],
  });
});

test.each(['Properties', 'db.main.Properties'])('finds a value that failed at run time under %s', (start) => {
  const reason = `StackValidationFailed: resources.db.main: Property error: ${start}.fixed_ips[1].ip_address: Invalid`;
  expect(locateResourcePath(['db.main'], reason, FILES['site.yaml'], LAUNCH).line).toBe(9);
});

test.each([
  ['a name that is a resource’s', 'db'],
  ['a name that is the group’s', 'farm'],
  ['a name that ends in a resource’s', 'my.db'],
])('blames no healthy resource if the stack has %s', (_, stack) => {
  const reason = 'ValueError: resources.farm.resources[1].resources.server: Test Resource failed server';
  const log = `2026-03-01 10:00:00Z [${stack}]: CREATE_IN_PROGRESS  Stack CREATE started
2026-03-01 10:00:02Z [${stack}.farm]: CREATE_FAILED  ${reason}
2026-03-01 10:00:02Z [${stack}]: CREATE_FAILED  Resource CREATE failed: ${reason}

 Stack ${stack} CREATE_FAILED `;
  const failed = ['lib/node.yaml:5 server /farm/1'];
  expect(places(log)).toEqual(failed);
  expect(places(log.split('\n').slice(0, 3).join('\n'))).toEqual(failed);
  // Alone, a name with a dot could as well be that of a nested stack.
  if (!stack.includes('.')) expect(places(log.split('\n')[2])).toEqual(failed);
});

const REFUSAL = 'ERROR: Property error: resources.db.main.properties.network: bad';

test.each([
  [`    ${REFUSAL}`, 'site.yaml:6 db.main /'],
  [`$ openstack stack create\n2026-03-01T10:00:00Z [deploy] | ${REFUSAL}`, 'site.yaml:6 db.main /'],
  [`\u001b[31m${REFUSAL}\u001b[0m`, 'site.yaml:6 db.main /'],
  ['Resource CREATE failed: Error: resources.db.main: ERROR: bad', 'site.yaml:3 db.main /'],
  ['$ openstack stack create\nCould not fetch contents for file:///s/absent.yaml', 'site.yaml:21 db /'],
  [
    'Error parsing template file:///s/site.yaml while parsing a block\n  in "<unicode string>", line 4, column 5:\n        type: OS::Neutron::Port\n        ^',
    'site.yaml:4 undefined /',
  ],
])('takes %j for an error', (printed, place) => {
  expect(isClientOutput(printed)).toBe(true);
  expect(places(printed)).toEqual([place]);
});

test.each([
  `${FILES['site.yaml']}# ${REFUSAL}`,
  'script:\n  type: OS::Heat::SoftwareConfig\n  properties:\n    config: |\n      echo ERROR: no disk\n',
])('does not take a template that mentions an error for one: %#', (text) =>
  expect(isClientOutput(text)).toBe(false),
);

test.each([
  ['Invalid deletion policy "Keep"', 4],
  ['resources.inner<file:///s/node.yaml>: Each resource must contain a type key.', 3],
  ['Cannot define the following properties at the same time: subnet, port.', 5],
  ["Quota exceeded for resources: ['subnet']", undefined],
  ['You are not authorized: the policy must allow stack_create', undefined],
])('places %j by our own diagnostics', (message, line) => {
  const root = 'heat_template_version: rocky\nresources:\n  inner: {type: node.yaml}\n';
  const node = `heat_template_version: rocky
resources:
  untyped: {properties: {}}
  kept: {type: OS::Heat::None, deletion_policy: Keep}
  both: {type: OS::Neutron::RouterInterface, properties: {router: r, subnet: s, port: p}}
`;
  const [{ place }] = locateFailures(`ERROR: ${message}`, root, { path: 'main.yaml', readFile: () => node });
  expect(place && [place.file, place.line, place.via]).toEqual(line && ['node.yaml', line, ['inner']]);
});

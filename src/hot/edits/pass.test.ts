import { expect, test } from 'vitest';
import { read } from '../model';
import { inContext, Stack } from '../stack';
import { connectByName, connections, edit } from '.';

const NODE = `heat_template_version: 2018-08-31
parameters:
  public: {type: string}
  home: {type: string}
  range: {type: string}
  others: {type: comma_delimited_list}
  nic: {type: string}
  network_like_name: {type: string}
resources:
  address: {type: OS::Neutron::FloatingIP, properties: {floating_network: {get_param: public}}}
  port:
    type: OS::Neutron::Port
    properties: {network: {get_param: home}, fixed_ips: [{subnet: {get_param: range}}]}
  server:
    type: OS::Nova::Server
    properties:
      networks:
        list_concat:
          - [{port: {get_param: nic}}]
          - repeat: {for_each: {NET: {get_param: others}}, template: {network: NET}}
`;
const stack = (app) => `heat_template_version: 2018-08-31
resources:
  lan: {type: OS::Neutron::Net}
  sub: {type: OS::Neutron::Subnet, properties: {network: {get_resource: lan}, cidr: 10.0.0.0/24}}
  spare: {type: OS::Neutron::Port, properties: {network: {get_resource: lan}}}
  app:
    ${app}
`;
const launch = { readFile: (path) => ({ 'node.yaml': NODE })[path] };
const GROUP = 'type: OS::Heat::ResourceGroup\n    properties: {count: 2, resource_def: {type: node.yaml}}';

function offered(app, other) {
  const { template } = read(stack(app));
  const { plans, reason } = connections(
    inContext(Stack.root(template, launch)),
    { resource: other },
    { resource: 'app' },
  );
  return reason ?? plans.map(({ label }) => label);
}

test('a network is offered to each parameter that the nested template uses as one, or as a subnet', () => {
  expect(offered('type: node.yaml', 'lan')).toEqual([
    'Sets app.home to lan, and makes app wait for sub',
    'Adds lan to app.others, and makes app wait for sub',
    'Sets app.range to sub',
    'Sets app.public to lan, and makes app wait for sub',
  ]);
});

test('unset parameters come first, and those that have it are left out', () => {
  const app = 'type: node.yaml\n    properties: {home: old, others: [{get_resource: lan}]}';
  expect(offered(app, 'lan')).toEqual([
    'Sets app.range to sub',
    'Changes app.home to lan',
    'Sets app.public to lan',
  ]);
});

test('a port is passed once, and never to a group', () => {
  expect(offered('type: node.yaml', 'spare')).toEqual(['Sets app.nic to spare']);
  expect(offered('type: node.yaml\n    properties: {nic: {get_resource: spare}}', 'spare')).toBe(
    'app and spare are already connected.',
  );
  expect(offered(GROUP, 'spare')).toBe('app is a group, and its members cannot share one port.');
});

test('a group passes it to its member', () => {
  expect(
    edit(stack(GROUP), connectByName('app', 'sub'), (template) => Stack.root(template, launch)).text,
  ).toBe(stack(GROUP.replace('node.yaml', 'node.yaml, properties: {range: {get_resource: sub}}')));
});

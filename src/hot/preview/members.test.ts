import { expect, test } from 'vitest';
import { stackOf } from '../../testing/stacks';
import { memberViews } from '.';

const stack = stackOf(`parameters:
  token: {type: string, hidden: true, default: s3cret}
  image: {type: string}
resources:
  lan: {type: OS::Neutron::Net}
  web:
    type: OS::Heat::ResourceGroup
    properties:
      count: 2
      removal_policies: [{resource_list: ['1']}]
      resource_def:
        type: OS::Nova::Server
        properties:
          image: {get_param: image}
          networks: [{network: {get_resource: lan}}]
          metadata: {key: {list_join: ['', [{get_param: token}, '%index%']]}, tier: web}
          user_data: {str_replace: {template: "#!/bin/sh\\njoin NET %index%\\nexit", params: {NET: {get_resource: lan}}}}
          name: web-%index%
  pool:
    type: OS::Heat::AutoScalingGroup
    properties: {min_size: 2, max_size: 3, resource: {type: lib/node.yaml}}
  steps: {type: OS::Heat::ResourceChain, properties: {resources: [a.yaml, b.yaml]}}
  setup: {type: OS::Heat::SoftwareDeploymentGroup, properties: {servers: {a: id-1, b: id-2}}}
`);
const viewsOf = (name) => memberViews(stack.find([name]).members, 9);

test.each([
  ['web', ['0 web-0', '2 web-2']],
  ['pool', ['0 node.yaml', '1 node.yaml']],
  ['steps', ['0 a.yaml', '1 b.yaml']],
  ['setup', ['a server: id-1', 'b server: id-2']],
])('tells the members of %s apart', (name, rows) => {
  expect(viewsOf(name).map(({ branch, caption }) => `${branch.name} ${caption}`)).toEqual(rows);
});

test('lists a member’s values, those that vary first, and no secret', () => {
  const { values } = viewsOf('web')[1];
  expect(values.map(({ place, text, varies }) => [place, text, varies])).toEqual([
    ['user_data', '… join ‹?› 2 …', true],
    ['name', 'web-2', true],
    ['image', '$image', false],
    ['networks[0].network', 'ID of lan', false],
    ['metadata.key', '••••••', false],
    ['metadata.tier', 'web', false],
  ]);
});

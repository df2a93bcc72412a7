import { expect, test } from 'vitest';
import { launchFor } from '../analyse';
import { read } from '../model';
import { Stack } from '../stack';
import { mayHoldServers, memberNames, serversOf, userDataOf } from '.';
import { textOf } from './spans';

const { template } = read(`heat_template_version: 2021-04-16
parameters:
  token: {type: string, default: s3cret, hidden: true}
resources:
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      count: 3
      removal_policies: [{resource_list: [1]}]
      resource_def:
        type: node.yaml
        properties: {number: '%index%', key: {get_param: token}, peer: {get_resource: disk}}
  disk: {type: OS::Cinder::Volume}
`);

const NODE = `heat_template_version: 2021-04-16
parameters:
  number: {type: number}
  key: {type: string}
  peer: {type: string}
resources:
  box:
    type: OS::Nova::Server
    properties:
      user_data: {str_replace: {template: N K P, params: {N: {get_param: number}, K: {get_param: key}, P: {get_param: peer}}}}
  spare: {type: OS::Nova::Server, condition: false}
`;

const serversWith = (files) => serversOf(Stack.root(template, launchFor({ files })), 'farm', '2');

test('only servers, nested templates and groups of them may hold servers', () => {
  expect(['farm', 'disk'].map((name) => mayHoldServers(Stack.root(template), name))).toEqual([true, false]);
});

test('a group’s members are named without the removed ones', () => {
  expect(['farm', 'disk'].map((name) => memberNames(Stack.root(template), name, 100))).toEqual([
    ['0', '2', '3'],
    undefined,
  ]);
});

test('a member’s nested template gets its index, a mask for a secret, and its parent’s ID by name', () => {
  const texts = serversWith({ 'node.yaml': NODE }).map(({ stack, name }) => [
    stack.nesting.path,
    name,
    textOf(userDataOf(stack, name).parts[0].spans),
  ]);
  expect(texts).toEqual([['node.yaml', 'box', '2 •••••• ‹ID of disk›']]);
});

test('a file that is absent has no servers, and one that nests itself ends', () => {
  expect(serversWith({})).toEqual([]);
  // The group is the first of Heat’s five levels.
  expect(serversWith({ 'node.yaml': `${NODE}  again: {type: node.yaml}\n` })).toHaveLength(4);
});

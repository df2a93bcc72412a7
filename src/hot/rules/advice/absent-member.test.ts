import { expect, test } from 'vitest';
import { finds } from '../../../testing/rules';

test('marks a member past the count or removed, where it would be asked for', () => {
  const found = finds(
    'absent-member',
    `
    parameters:
      size: {type: number}
    resources:
      web:
        type: OS::Heat::ResourceGroup
        properties: {count: 2, removal_policies: [{resource_list: [1]}], resource_def: {type: OS::Heat::None}}
      open:
        type: OS::Heat::ResourceGroup
        properties: {count: {get_param: size}, resource_def: {type: OS::Heat::None}}
      steps: {type: OS::Heat::ResourceChain, properties: {resources: [OS::Heat::None]}}
    outputs:
      past: {value: {get_attr: [web, ‸resource.3.name]}}
      removed: {value: {get_attr: [web, ‸resource.1]}}
      link: {value: {get_attr: [steps, ‸resource.1]}}
      last: {value: {get_attr: [web, resource.2, name]}}
      unknown: {value: {get_attr: [open, resource.9]}}
      guarded: {value: {if: [false, {get_attr: [web, resource.9]}, none]}}
      unused: {condition: false, value: {get_attr: [web, resource.9]}}`,
  );
  expect(found.slice(0, 2).map(({ message }) => message.split('. ')[1])).toEqual([
    'It has 2 members: 0, 2.',
    'Its removal_policies list that one.',
  ]);
});

import { expect, test } from 'vitest';
import { projectOf, templateWith } from '../../testing/project';
import { lint } from '../lint';
import { starterText } from '.';

const MAIN = `heat_template_version: rocky
parameters:
  zones: {type: comma_delimited_list, default: [a]}
resources:
  one:
    type: lib/node.yaml
    properties: {size: 3, zones: {get_param: zones}, tags: {a: b}}
  many:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def:
        type: My::Node
        properties: {size: 1, name: node-%index%}
outputs:
  all:
    value:
      - get_attr: [one, ip]
      - get_attr: [many, refs]
      - get_attr: [many, url]
      - get_attr: [many, attributes, key]
      - get_attr: [many, resource.0.first]
`;

test('a missing template takes what its callers pass, and has the outputs that they read', () => {
  const env = 'resource_registry: {My::Node: lib/node.yaml}';
  const project = projectOf({ 'main.yaml': MAIN, 'env.yaml': env }, ['env.yaml']);
  const text = starterText(project, 'lib/node.yaml');
  expect(text).toMatchInlineSnapshot(`
    "heat_template_version: 2018-08-31

    parameters:
      size:
        type: number
      zones:
        type: comma_delimited_list
        default: []
      tags:
        type: json
        default: {}
      name:
        type: string
        default: ''

    resources: {}

    outputs:
      ip:
        value: ''
      url:
        value: ''
      key:
        value: ''
      first:
        value: ''
    "
  `);

  const readFile = (path) => (path === 'lib/node.yaml' ? text : project.files.get(path));
  const problems = lint(MAIN, { path: 'main.yaml', environments: ['env.yaml'], readFile });
  expect(problems).toEqual([]);
});

test('a script starts with what makes a server run it', () => {
  const project = projectOf({ 'main.yaml': templateWith('a: [{get_file: up.sh}, {get_file: init.yaml}]') });
  expect(['up.sh', 'init.yaml', 'notes'].map((path) => starterText(project, path))).toEqual([
    '#!/bin/sh\n',
    '#cloud-config\n',
    '',
  ]);
});

import { expect, test } from 'vitest';
import { isMeantAsTemplate } from './meant-as-template';

const RESOURCES = 'resources:\n  a:\n    type: OS::Heat::None\n';

test.each([
  ['a misspelt key', 'heat_template_verison: rocky\n'],
  ['a key in capitals and dashes', 'Heat-Template-Version: rocky\ndescription: x\n'],
  ['a key with spaces', 'heat template version: rocky\n'],
  ['a misspelt key in JSON', '{"heat_templat_version": "rocky"}'],
  ['a key without its colon', 'heat_template_version 2018-08-31\ndescription: x\n'],
  ['a key alone without its colon', 'heat_template_version 2018-08-31\n'],
  ['another word for the key', `version: rocky\n${RESOURCES}`],
  ['no key', RESOURCES],
  ['a key that is commented out', `# heat_template_version: rocky\n${RESOURCES}`],
  ['no key, and only nested templates', 'resources:\n  a: {type: lib/a.yaml}\n'],
  ['no key, and only outputs', 'parameters: {a: {type: string}}\noutputs: {a: {value: {get_param: a}}}\n'],
  ['no key, and broken YAML', `${RESOURCES}  b: [\n`],
  ['a line number gutter', '1 heat_template_version: rocky\n2 resources:\n3   a: {type: OS::Heat::None}\n'],
  ['a description that swallows the key', `description: |\n  heat_template_version: rocky\n${RESOURCES}`],
])('a template with %s is one', (_, text) => {
  expect(isMeantAsTemplate(text)).toBe(true);
});

test.each([
  ['an environment', 'parameters: {a: 1}\nresource_registry: {OS::Site::A: a.yaml}\n'],
  ['a broken environment', 'resource_registry: {OS::Site::A: a.yaml\n'],
  ['an environment that holds a template', 'parameter_defaults:\n  t: |\n    heat_template_version: rocky\n'],
  ['a Kubernetes object', 'apiVersion: v1\nkind: Pod\nresources: {limits: {cpu: 1}}\n'],
  ['a pipeline', 'resources:\n- {name: repo, type: git}\n'],
  ['a playbook', '- hosts: all\n  vars: {heat_template_version: rocky}\n'],
  ['CloudFormation’s format', 'Resources: {a: {Type: AWS::EC2::Instance}}\n'],
  ['a blank file', ''],
])('%s is none', (_, text) => {
  expect(isMeantAsTemplate(text)).toBe(false);
});

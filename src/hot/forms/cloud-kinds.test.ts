import { expect, test } from 'vitest';
import { templateOf } from '../../testing/compose';
import { cloudKindAt, cloudKindOfParameter } from './cloud-kinds';

const template = templateOf(`heat_template_version: rocky
parameters:
  declared: {type: string, constraints: [{custom_constraint: nova.keypair}]}
  size: {type: string, default: small}
  guards: {type: comma_delimited_list}
  secret: {type: string, hidden: true}
  idle: {type: string}
resources:
  web:
    type: OS::Nova::Server
    properties:
      flavor: {get_param: size}
      image: {get_param: secret}
      security_groups: {get_param: guards}
  farm:
    type: OS::Heat::ResourceGroup
    properties:
      resource_def: {type: OS::Cinder::Volume, properties: {}}
`);

test.each([
  ['resources.web.properties.availability_zone', 'nova.availability_zone'],
  ['resources.web.properties.name', undefined],
  ['resources.farm.properties.resource_def.properties.volume_type', 'cinder.vtype'],
  ['parameters.size.default', 'nova.flavor'],
  ['parameters.size.description', undefined],
])('%s is of the kind %s', (path, kind) => {
  expect(cloudKindAt(template, path.split('.'))).toBe(kind);
});

test.each([
  ['declared', 'nova.keypair'],
  ['guards', 'neutron.security_group'],
  ['secret', undefined],
  ['idle', undefined],
])('the parameter %s is of the kind %s', (name, kind) => {
  expect(cloudKindOfParameter(template, name)).toBe(kind);
});

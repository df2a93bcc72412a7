import { edit } from '../hot/edits';
import { childField, propertiesField } from '../hot/forms';
import { read } from '../hot/model';

export const templateOf = (text) => read(text).template;

/** The field at a path beneath a resource's properties. */
export function property(template, resource, ...steps) {
  return steps.reduce(childField, propertiesField(template, template.resources.get(resource)));
}

/** The text after an intent, or the reason why it was refused. */
export function textOrRefusal(text, intent) {
  const done = edit(text, intent);
  return done.ok ? done.text : done.reason;
}

/** This template has an example of each kind of field that the forms distinguish. */
export const STACK = `heat_template_version: 2018-08-31
parameters:
  label: {type: string}
  any_net: {type: string, constraints: [{custom_constraint: neutron.network}]}
  os: {type: string, constraints: [{custom_constraint: glance.image}]}
  gigabytes: {type: number, default: 10, constraints: [{range: {min: 1}}, {modulo: {step: 5, offset: 0}}]}
  none: {type: number, default: 0}
  flag: {type: boolean}
  names: {type: comma_delimited_list, default: 'a,b', constraints: [{allowed_values: [a, b, c]}]}
  extra: {type: json, default: {a: [x]}}
  secret: {type: string, hidden: true, default: hunter2}
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      cidr: 10.0.0.0/24
      network_id: {get_resource: net}
  disk:
    type: OS::Cinder::Volume
    properties:
      size: 5
  web:
    type: OS::Nova::Server
    depends_on: [disk]
    properties:
      image: debian
      flavor: {get_param: label}
      networks:
        - network: {get_resource: net}
  setup:
    type: OS::Heat::SoftwareConfig
    properties:
      inputs: [{name: port, type: Number, default: 80}]
      outputs: [{name: token}]
  run:
    type: OS::Heat::SoftwareDeployment
    properties:
      config: {get_resource: setup}
      server: {get_resource: web}
  doors:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
        - {remote_mode: remote_group_id, port_range_min: {get_param: none}, port_range_max: 9}
  child:
    type: child.yaml
    properties:
      quoted: '80'
outputs:
  address: {value: {get_attr: [child, address]}}
`;

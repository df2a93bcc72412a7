// Short ways to write the stacks that tests of traffic ask about.
import { networkInCloud } from '../hot/network';
import { ask, readQuestion } from '../hot/traffic';

export const network = (name, cidr, more = '') => `
  ${name}: {type: OS::Neutron::Net}
  ${name}_range: {type: OS::Neutron::Subnet, properties: {network: {get_resource: ${name}}, cidr: '${cidr}'${more}}}`;

export const router = (name, networks, more = 'external_gateway_info: {network: public}') => `
  ${name}: {type: OS::Neutron::Router, properties: {${more}}}${networks
    .map(
      (each) => `
  ${name}_${each}: {type: OS::Neutron::RouterInterface, properties: {router: {get_resource: ${name}}, subnet: {get_resource: ${each}_range}}}`,
    )
    .join('')}`;

export const group = (name, ...rules) => `
  ${name}: {type: OS::Neutron::SecurityGroup, properties: {rules: [${rules.map((rule) => `{${rule}}`).join(', ')}]}}`;

export const tcp = (port, more = '') =>
  `protocol: tcp, port_range_min: ${port}, port_range_max: ${port}${more && `, ${more}`}`;
export const fromGroup = (name) => `remote_mode: remote_group_id, remote_group_id: {get_resource: ${name}}`;
export const groups = (...names) =>
  `security_groups: [${names.map((name) => `{get_resource: ${name}}`).join(', ')}]`;

/** A server with a port of its own, which is called `NAME_port`. */
export const server = (name, on, more = '') => `
  ${name}_port: {type: OS::Neutron::Port, properties: {network: {get_resource: ${on}}${more && `, ${more}`}}}
  ${name}: {type: OS::Nova::Server, properties: {image: debian, flavor: small, networks: [{port: {get_resource: ${name}_port}}]}}`;

export const floatingIp = (name) => `
  ${name}_ip: {type: OS::Neutron::FloatingIP, properties: {floating_network: public, port_id: {get_resource: ${name}_port}}}`;

/** Takes a question such as `web db tcp/5432`. */
export function answerIn(stack, words) {
  const [from, to, ports] = words.split(' ');
  const model = networkInCloud(stack);
  const question = readQuestion(model, { from, to, ports });
  return typeof question === 'string' ? question : ask(model, question);
}

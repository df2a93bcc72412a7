import { a } from './compose';

/** Small parts that tests spread into a `stack`. */

export const server = (more = '', keys = '') =>
  a('server', `image: debian, flavor: small${more && `, ${more}`}`, keys);
export const groupOf = (member, keys = '') => a('group', `count: 2, resource_def: ${member}`, keys);
export const LAN = { lan: a('network'), lan_subnet: a('subnet', 'network: <lan>, cidr: 10.0.1.0/24') };
export const DMZ = { dmz: a('network'), dmz_subnet: a('subnet', 'network: <dmz>, cidr: 10.0.2.0/24') };
export const EDGE = { edge: a('router', 'external_gateway_info: {network: public}') };
export const ROUTED = {
  ...LAN,
  ...EDGE,
  edge_lan: a('router-interface', 'router: <edge>, subnet: <lan_subnet>'),
};
export const NIC = { nic: a('port', 'network: <lan>') };
export const WEB = { web: server('networks: [{port: <nic>}]') };
export const IP = { ip: a('floating-ip', 'floating_network: public') };
export const SCRIPT = { script: a('config', 'group: script, config: reboot') };
export const FIREWALL = { firewall: a('security-group') };
export const FLAGS = { conditions: { wanted: 'true', liked: 'true', unwanted: 'false' } };
export const existing = (role, value) => ({ role, value });
export const BOUND = { ip: a('floating-ip', 'floating_network: public, port_id: <nic>') };
export const DISK = { data: a('volume', 'size: 1') };

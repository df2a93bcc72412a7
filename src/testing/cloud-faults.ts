import ipaddr from 'ipaddr.js';
import { templateOf } from './compose';

/**
 * Lists what would go wrong on a real cloud although Heat's checks pass. This function reads plain data with
 * current property names, and shares no code with the recipes that it judges.
 */
export function cloudFaults(text) {
  const { resources = {}, parameters = {} } = templateOf(text).data;
  const all = (type) =>
    Object.entries(resources)
      .filter(([, body]) => body.type.endsWith(`::${type}`))
      .map(([name, body]) => ({ name, waitsFor: [body.depends_on ?? []].flat(), ...body.properties }));
  const find = (type, value) => all(type).find(({ name }) => name === value?.get_resource);
  const subnetsOn = (network) => all('Subnet').filter((subnet) => same(subnet.network, network));
  const subnetsOf = (port) =>
    port?.fixed_ips?.map(({ subnet }) => subnet.get_resource) ??
    subnetsOn(port?.network).map(({ name }) => name);
  const members = [...all('ResourceGroup'), ...all('AutoScalingGroup')].map(
    ({ name, resource_def, resource }) => ({
      name,
      ...(resource_def ?? resource).properties,
    }),
  );
  const servers = [...all('Server'), ...members];
  const faults = [];
  const expect = (holds, fault) => holds || faults.push(fault);

  for (const name of Object.keys(parameters))
    expect(JSON.stringify(resources).includes(`{"get_param":"${name}"}`), `${name} is asked for in vain`);
  for (const { name } of all('Net'))
    expect(subnetsOn({ get_resource: name }).length > 0, `${name} has no subnet`);
  for (const [first, second] of pairs(all('Subnet')))
    expect(!overlap(first.cidr, second.cidr), `${first.name} overlaps ${second.name}`);

  for (const port of all('Port')) {
    for (const subnet of (port.fixed_ips ?? []).flatMap(({ subnet }) => find('Subnet', subnet) ?? []))
      expect(same(subnet.network, port.network), `${subnet.name} is not on the network of ${port.name}`);
  }
  for (const { name, networks = [], security_groups, user_data, user_data_format } of servers) {
    expect(!security_groups || !networks.some(({ port }) => port), `${name} has security groups and a port`);
    expect(!user_data?.get_resource || user_data_format, `${name} would boot with a config's ID`);
  }
  const exclusive = {
    port: [...servers.flatMap(({ networks = [] }) => networks), ...all('RouterInterface')].map(
      ({ port }) => port,
    ),
    'floating IP': [...all('FloatingIP'), ...all('FloatingIPAssociation')].map(({ port_id }) => port_id),
    router: all('RouterInterface').map(({ subnet }) => subnet),
    volume: all('VolumeAttachment').map(({ volume_id }) => volume_id),
  };
  for (const [what, values] of Object.entries(exclusive)) {
    for (const [first, second] of pairs(values.filter((value) => value?.get_resource)))
      expect(!same(first, second), `${first.get_resource} is used twice, for a ${what}`);
  }

  for (const binder of [...all('FloatingIP'), ...all('FloatingIPAssociation')]) {
    const port = find('Port', binder.port_id);
    if (!find('Net', port?.network)) continue;
    const external = binder.floating_network ?? find('FloatingIP', binder.floatingip_id)?.floating_network;
    // Neutron binds the first address, and a port that asks for none may get it in any subnet.
    for (const subnet of port.fixed_ips ? subnetsOf(port).slice(0, 1) : subnetsOf(port)) {
      const links = all('RouterInterface').filter(
        (link) => link.subnet?.get_resource === subnet || subnetsOf(find('Port', link.port)).includes(subnet),
      );
      const leadsOut = ({ router }) => {
        const gateway = find('Router', router)?.external_gateway_info?.network;
        return !router.get_resource || (gateway && (!external || same(gateway, external)));
      };
      expect(links.some(leadsOut), `${binder.name} has no route to ${subnet}`);
      expect(
        links.some(({ name }) => binder.waitsFor.includes(name)),
        `${binder.name} does not wait for the interface on ${subnet}`,
      );
    }
  }

  const targets = [
    ...all('SoftwareDeployment').map(({ server }) => server.get_resource),
    ...all('SoftwareDeploymentGroup').flatMap(
      ({ servers }) =>
        servers.get_attr?.[0] ?? Object.values(servers).map(({ get_resource }) => get_resource),
    ),
  ];
  for (const { name, user_data_format } of servers.filter(({ name }) => targets.includes(name)))
    expect(user_data_format === 'SOFTWARE_CONFIG', `${name} never asks for its deployments`);
  return faults;
}

const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);
const pairs = (items) => items.flatMap((item, index) => items.slice(index + 1).map((other) => [item, other]));

function overlap(...cidrs) {
  const [[first, firstLength], [second, secondLength]] = cidrs.map((cidr) => ipaddr.parseCIDR(cidr));
  return first.match(second, Math.min(firstLength, secondLength));
}

/** Contrail's types come from a plug-in, so the catalog has no schemas for them. Neutron's ports can use its networks. */
import type { Service } from '../common/kind';
import type { NetworkPart } from '../common/network-part';

const VIRTUAL_NETWORK: NetworkPart = {
  isNetwork: true,
  declare: (properties) => [
    {
      kind: 'network',
      name: properties.at('name'),
      isExternal: properties.at('router_external').or(properties.at('external')),
      portSecurity: properties.at('port_security_enabled'),
    },
  ],
};

export const CONTRAIL: Service = {
  network: {
    'OS::Contrail::VirtualNetwork': VIRTUAL_NETWORK,
    'OS::ContrailV2::VirtualNetwork': VIRTUAL_NETWORK,
    'OS::Contrail::VnSubnet': {
      declare: (properties) => [
        {
          kind: 'subnet',
          name: properties.at('name'),
          network: properties.at('network'),
          cidr: properties.at('ip_prefix'),
          gatewayIp: properties.at('default_gateway').or(properties.chosen()),
          allocationPools: { items: [], rest: properties.chosen() },
          hasDhcp: properties.at('enable_dhcp'),
          dnsServers: properties.at('dns_nameservers'),
        },
      ],
    },
    'OS::ContrailV2::VirtualMachineInterface': {
      declare: (properties) => [
        {
          kind: 'port',
          name: properties.at('name'),
          network: properties.at('virtual_network_refs').at(0),
          // Its addresses are resources of their own.
          fixedIps: { items: [], rest: properties.chosen() },
          securityGroups: properties.at('security_group_refs').map((group) => group),
        },
      ],
    },
  },
};

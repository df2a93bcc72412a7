/** Templates of any size. The shapes differ in style and structure, so that no tuning can suit just one. */

export interface Shape {
  readonly name: string;
  /** A template of exactly this many resources. Each shape has servers named `node_0`, `node_1` and so on. */
  make(size: number): string;
}

/** A resource's lines, without the margin of its section. */
type Block = string;

export const HEADER = `heat_template_version: 2021-04-16
description: Made for the benchmark.
`;

const BASE_PARAMETERS = `parameters:
  image: {type: string, default: debian-12}
  outside: {type: string, default: public}
`;

function indented(blocks: readonly Block[], gap = '\n\n'): string {
  return `${blocks.join(gap).replace(/^(?=.)/gm, '  ')}\n`;
}

/** As many whole units as fit, and then keypairs, which need nothing else. */
function fill(size: number, unit: (index: number) => Block[]): { blocks: Block[]; units: number } {
  const blocks: Block[] = [];
  let units = 0;
  for (let next = unit(0); blocks.length + next.length <= size; next = unit(++units)) blocks.push(...next);
  while (blocks.length < size)
    blocks.push(
      `key_${blocks.length}:\n  type: OS::Nova::KeyPair\n  properties: {name: key-${blocks.length}}`,
    );
  return { blocks, units };
}

const EDGE: readonly Block[] = [
  `edge:
  type: OS::Neutron::Router
  properties:
    external_gateway_info: {network: {get_param: outside}}`,
  `firewall:
  type: OS::Neutron::SecurityGroup
  properties:
    rules:
      - {protocol: tcp, port_range_min: 443, port_range_max: 443}`,
];

function zone(index: number): Block[] {
  return [
    `zone_${index}:\n  type: OS::Neutron::Net`,
    `zone_${index}_range:
  type: OS::Neutron::Subnet
  properties:
    network: {get_resource: zone_${index}}
    cidr: 10.${index >> 8}.${index & 255}.0/24`,
    `zone_${index}_link:
  type: OS::Neutron::RouterInterface
  properties:
    router: {get_resource: edge}
    subnet: {get_resource: zone_${index}_range}`,
  ];
}

function reachableNode(index: number, home: number): Block[] {
  return [
    `# Serves zone ${home}.
node_${index}:
  type: OS::Nova::Server
  properties:
    flavor: m1.small
    image: {get_param: image}
    user_data_format: SOFTWARE_CONFIG
    networks:
      - port: {get_resource: node_${index}_port}`,
    `node_${index}_port:
  type: OS::Neutron::Port
  properties:
    network: {get_resource: zone_${home}}
    security_groups: [{get_resource: firewall}]`,
    `node_${index}_address:
  type: OS::Neutron::FloatingIP
  depends_on: zone_${home}_link
  properties:
    floating_network: {get_param: outside}
    port_id: {get_resource: node_${index}_port}`,
  ];
}

const BOOTSTRAP: Block = `bootstrap:
  type: OS::Heat::SoftwareConfig
  properties:
    group: script
    config: |
      #!/bin/sh
      systemctl enable --now app`;

function equipment(index: number): Block[] {
  return [
    `node_${index}_data:\n  type: OS::Cinder::Volume\n  properties:\n    size: 20`,
    `node_${index}_mount:
  type: OS::Cinder::VolumeAttachment
  properties:
    instance_uuid: {get_resource: node_${index}}
    volume_id: {get_resource: node_${index}_data}`,
    `node_${index}_bootstrap:
  type: OS::Heat::SoftwareDeployment
  properties:
    config: {get_resource: bootstrap}
    server: {get_resource: node_${index}}`,
  ];
}

const NODES_PER_ZONE = 16;

/** Servers with all their accessories, sixteen to a network. */
export const FLEET: Shape = {
  name: 'fleet',
  make(size) {
    const { blocks } = fill(size, (index) => [
      ...(index === 0 ? [...EDGE, BOOTSTRAP] : []),
      ...(index % NODES_PER_ZONE === 0 ? zone(index / NODES_PER_ZONE) : []),
      ...reachableNode(index, Math.floor(index / NODES_PER_ZONE)),
      ...equipment(index),
    ]);
    return `${HEADER}\n${BASE_PARAMETERS}\nresources:\n${indented(blocks)}`;
  },
};

/** A network for each server. Heat makes every port wait for every subnet. */
const TENANTS: Shape = {
  name: 'tenants',
  make(size) {
    const { blocks } = fill(size, (index) => [
      ...(index === 0 ? EDGE : []),
      ...zone(index),
      ...reachableNode(index, index),
    ]);
    return `${HEADER}\n${BASE_PARAMETERS}\nresources:\n${indented(blocks)}`;
  },
};

/** Only a few use the alias, since yaml-language-server searches the whole text for each. */
function commonProperties(index: number): string {
  if (index === 0) return '<<: &common {image: {get_param: image}, user_data_format: RAW}';
  return index % 50 === 0 ? '<<: *common' : 'image:\n      get_param: image\n    user_data_format: RAW';
}

function scriptedNode(index: number): Block[] {
  return [
    `node_${index}_done:\n  type: OS::Heat::WaitConditionHandle`,
    `node_${index}:
  type: OS::Nova::Server${index > 0 ? `\n  depends_on:\n  - node_${index - 1}_wait` : ''}
  properties:
    ${commonProperties(index)}
    flavor: m1.small
    name:
      if:
      - names_${index}
      - get_param: name_${index}
      - unnamed
    networks:
    - network:
        get_param: outside
    user_data:
      str_replace:
        template: |
          #!/bin/sh
          echo "__token__" > /etc/cluster-${index}.token
          __notify__ --data-binary '{"status": "SUCCESS"}'
        params:
          __token__:
            get_attr: [node_${index}_token, value]
          __notify__:
            get_attr: [node_${index}_done, curl_cli]`,
    `node_${index}_token:\n  type: OS::Heat::RandomString\n  properties:\n    length: 24`,
    `node_${index}_wait:
  type: OS::Heat::WaitCondition
  properties:
    handle:
      get_resource: node_${index}_done
    timeout: 600`,
  ];
}

/** One long chain in block style, with an anchor, and a script, parameter, condition and output for each server. */
const ROLLOUT: Shape = {
  name: 'rollout',
  make(size) {
    const { blocks, units } = fill(size, scriptedNode);
    const each = (write: (index: number) => Block): string =>
      indented(
        Array.from({ length: units }, (_, index) => write(index)),
        '\n',
      );
    return [
      HEADER + BASE_PARAMETERS + each((index) => `name_${index}:\n  type: string\n  default: node-${index}`),
      `conditions:\n${each((index) => `names_${index}:\n  not: {equals: [{get_param: name_${index}}, '']}`)}`,
      `resources:\n${indented(blocks, '\n')}`,
      `outputs:\n${each((index) => `address_${index}:\n  value:\n    get_attr: [node_${index}, networks]`)}`,
    ].join('');
  },
};

/** The fleet with a misspelt reference, property and type for each server. */
const FAULTY: Shape = {
  name: 'faulty',
  make: (size) =>
    FLEET.make(size)
      .replace(/(volume_id: \{get_resource: node_\d+)_data/g, '$1_dta')
      .replaceAll('security_groups:', 'security_group:')
      .replaceAll('OS::Heat::SoftwareDeployment', 'OS::Heat::SoftwareDeploymnt'),
};

export const SHAPES: readonly Shape[] = [FLEET, TENANTS, ROLLOUT, FAULTY];

import { argumentsOf, isValueMap } from '../../evaluate';
import {
  type Entries,
  entries,
  type Input,
  type NetworkPart,
  type NetworkParts,
  OPAQUE,
} from '../common/network-part';

const CONFIG: NetworkPart = {
  declare: (properties) => [
    {
      kind: 'config',
      tool: properties.at('group'),
      parts: properties.at('parts').map((part) => part.at('config')),
    },
  ],
};

function deploymentOn(serversIn: (properties: Input) => Entries<Input>): NetworkPart {
  return {
    declare: (properties) => [
      {
        kind: 'deployment',
        name: properties.at('name'),
        config: properties.at('config'),
        servers: serversIn(properties),
        actions: properties.at('actions'),
      },
    ],
  };
}

const DEPLOYMENT = deploymentOn((properties) => entries(properties.at('server')));

/** The map of servers is often a group's, whose names are made up by Heat or too many to list. */
const DEPLOYMENT_GROUP = deploymentOn((properties) => {
  const servers = properties.at('servers');
  const { value } = servers;
  if (isValueMap(value)) return { items: Object.keys(value).map((name) => servers.at(name)) };
  const [byName] = argumentsOf('members', value) ?? [];
  if (isValueMap(byName)) return { items: Object.values(byName).map((id) => servers.implied(id)) };
  const [, typical] = argumentsOf('each', value) ?? [];
  return typical === undefined ? { items: [], rest: servers } : entries(servers.implied(typical));
});

export const HEAT_NETWORK: NetworkParts = {
  'OS::Heat::SoftwareConfig': { ...CONFIG, describes: 'config' },
  'OS::Heat::StructuredConfig': CONFIG,
  'OS::Heat::SoftwareComponent': CONFIG,
  'OS::Heat::CloudConfig': CONFIG,
  'OS::Heat::MultipartMime': CONFIG,
  'OS::Heat::SoftwareDeployment': { ...DEPLOYMENT, describes: 'deployment' },
  'OS::Heat::StructuredDeployment': DEPLOYMENT,
  'OS::Heat::SoftwareDeploymentGroup': DEPLOYMENT_GROUP,
  'OS::Heat::SoftwareDeployments': DEPLOYMENT_GROUP,
  'OS::Heat::StructuredDeploymentGroup': DEPLOYMENT_GROUP,
  'OS::Heat::StructuredDeployments': DEPLOYMENT_GROUP,
  'OS::Heat::InstanceGroup': OPAQUE,
  // This is asked only if the template's text is not known.
  'OS::Heat::Stack': OPAQUE,
};

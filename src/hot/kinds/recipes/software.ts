import { Cannot, type Definition, type Draft } from '../../model';
import type { Data } from '../../syntax';
import { addLink } from '../create';
import type { Role } from '../kind';
import { kindOf } from '../registry';
import { names, naming, resourceOf } from '../topology';
import { serverIn } from './networks';
import { alreadyConnected, type End, endOf, owned, point, type Recipe, stem } from './recipe';

const HOSTS: readonly Role[] = ['server', 'group', 'scaling-group'];
const CONFIGS: readonly Role[] = ['config', 'cloud-config', 'multipart'];

export const SOFTWARE_RECIPES: readonly Recipe[] = [
  {
    between: [['config'], ['server']],
    write(draft, config, server) {
      const deployments = naming(draft.template, 'deployment', 'config', config.value);
      if (deployments.some((deployment) => names(draft.template, deployment, 'server', server.value)))
        throw alreadyConnected(config, server);
      const properties = { config: config.value, server: server.value };
      const link = addLink(draft, 'deployment', `deploy_${stem(config)}`, properties, [
        config.resource,
        server.resource,
      ]);
      return `Adds deployment ${link.name}${enableDeployments(draft, server)}`;
    },
  },
  {
    between: [['config'], ['group']],
    write(draft, config, group) {
      if (!serverIn(group)) return undefined;
      const properties = { config: config.value, servers: membersOf(group) };
      const link = addLink(draft, 'deployment-group', `deploy_${stem(config)}`, properties, [
        config.resource,
        group.resource,
      ]);
      return `Adds deployment group ${link.name}${enableDeployments(draft, group)}`;
    },
  },
  {
    between: [CONFIGS, HOSTS],
    write(draft, config, host) {
      const server = host.resource && serverIn(host);
      return server && runAtBoot(draft, config, host, server);
    },
  },
  {
    between: [['deployment'], ['server']],
    write: (draft, deployment, server) =>
      point(draft, owned(deployment), 'server', server) + enableDeployments(draft, server),
  },
  {
    between: [['deployment-group'], ['server']],
    write(draft, deployments, server) {
      const group = owned(deployments);
      if (names(draft.template, group, 'server', server.value)) throw alreadyConnected(deployments, server);
      let key = stem(server);
      while (draft.property(group, 'servers', key) !== undefined) key += '_';
      draft.set(draft.propertyPath(group, 'servers', key), server.value);
      return `Adds ${server.name} to ${group.name}.servers${enableDeployments(draft, server)}`;
    },
  },
  {
    between: [['deployment-group'], ['group']],
    write(draft, deployments, group) {
      if (!serverIn(group)) return undefined;
      return (
        point(draft, owned(deployments), 'servers', { ...group, value: membersOf(group) }) +
        enableDeployments(draft, group)
      );
    },
  },
  {
    between: [['deployment', 'deployment-group'], ['config']],
    write: (draft, deployment, config) => point(draft, owned(deployment), 'config', config),
  },
  { between: [CONFIGS, ['multipart']], write: addPart },
];

function addPart(draft: Draft, config: End, multipart: End): string {
  if (names(draft.template, owned(multipart), 'config', config.value))
    throw alreadyConnected(config, multipart);
  const part: Data =
    config.role === 'multipart' ? { config: config.value, type: 'multipart' } : { config: config.value };
  draft.append(draft.propertyPath(owned(multipart), 'parts'), part);
  return `Adds ${config.name} as a part of ${multipart.name}`;
}

function runAtBoot(draft: Draft, config: End, host: End, server: Definition): string {
  if (names(draft.template, server, 'config', config.value)) throw alreadyConnected(config, host);
  const userData = draft.property(server, 'user_data');
  const current = resourceOf(draft.template, userData);
  if (current && kindOf(current.type).role === 'multipart') return addPart(draft, config, endOf(current));
  if (userData !== undefined)
    throw new Cannot(`${host.name} already has user_data. Combine the two in a multipart config.`);

  // In the default format Heat would hand the server the config's ID instead of its text.
  if ((draft.property(server, 'user_data_format') ?? 'HEAT_CFNTOOLS') === 'HEAT_CFNTOOLS')
    draft.setProperty(server, 'user_data_format', 'RAW');
  draft.setProperty(server, 'user_data', config.value);
  return `Runs ${config.name} at first boot, as user_data`;
}

/** Without this format the server never asks Heat for its deployments. Returns words for the label. */
function enableDeployments(draft: Draft, host: End): string {
  const server = host.resource && serverIn(host);
  if (!server || draft.property(server, 'user_data_format') === 'SOFTWARE_CONFIG') return '';
  draft.setProperty(server, 'user_data_format', 'SOFTWARE_CONFIG');
  return ', and sets user_data_format';
}

function membersOf(group: End): Data {
  return { get_attr: [group.name, 'refs_map'] };
}

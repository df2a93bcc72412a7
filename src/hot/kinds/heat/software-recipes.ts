import { evaluatorOf } from '../../evaluate';
import { type Draft, EditRefused, type Resource, type ResourceDefinition } from '../../model';
import { at, type Data, isScalar, wordOf } from '../../syntax';
import { type ChangedSlot, holderOf } from '../common/changed-slots';
import type { Role } from '../common/kind';
import { joinByLink } from '../common/links';
import {
  AlreadyConnected,
  endOf,
  memberEnd,
  nameStem,
  type Recipe,
  resourceAt,
  setTarget,
  type WireEnd,
} from '../common/recipe';
import { kindOf } from '../common/registry';
import { namedAs } from '../common/slots';
import { referrersOf, refersTo, resourceOf } from '../common/topology';
import { deploymentTypeFor, isStructured, runsAtBoot } from './cards/software';

export const CONFIG_ROLES: readonly Role[] = ['config', 'cloud-config', 'multipart'];

export const SOFTWARE_RECIPES: readonly Recipe[] = [
  {
    between: [['config'], ['server']],
    write(draft, config, server) {
      const groups = referrersOf(draft.template, 'deployment-group', 'config', config.value);
      if (groups.some((group) => refersTo(draft.template, group, 'server', server.value)))
        throw new AlreadyConnected(config, server);
      return deploy(draft, 'deployment', config, ['server', server]);
    },
  },
  { between: [['config'], ['group']], write: deployToMembers },
  { between: [CONFIG_ROLES, ['server']], write: runAtBoot },
  // This comes after user_data, because user_data also reaches members that scaling adds between updates.
  { between: [['config'], ['scaling-group']], write: deployToMembers },
  {
    between: [['deployment'], ['server']],
    write: (draft, deployment, server) => setTarget(draft, resourceAt(deployment), 'server', server),
  },
  {
    between: [['deployment-group'], ['server']],
    write(draft, deployments, server) {
      if (server.isMember) return undefined;
      const group = resourceAt(deployments);
      if (refersTo(draft.template, group, 'server', server.value))
        throw new AlreadyConnected(deployments, server);
      let key = nameStem(server);
      for (let number = 2; draft.property(group, 'servers', key) !== undefined; number++)
        key = `${nameStem(server)}_${number}`;
      draft.set(draft.propertyPath(group, 'servers', key), server.value);
      return `Adds ${server.name} to ${group.name}.servers`;
    },
  },
  {
    between: [['deployment-group'], ['group', 'scaling-group']],
    write(draft, deployments, group) {
      if (memberEnd(group)?.role !== 'server') return undefined;
      const owner = resourceAt(deployments);
      const servers = draft.property(owner, 'servers');
      if (at(servers, 'get_attr', 0) === group.name) throw new AlreadyConnected(deployments, group);
      if (namedAs(draft.template, owner, 'server').length > 0)
        throw new EditRefused(
          `${owner.name} lists its servers one by one, so a whole group needs a deployment group of its own.`,
        );
      draft.setProperty(owner, 'servers', membersOf(group).value);
      return `Sets ${owner.name}.servers to the members of ${group.name}`;
    },
  },
  {
    between: [['deployment', 'deployment-group'], ['config']],
    write: (draft, deployment, config) => setTarget(draft, resourceAt(deployment), 'config', config),
  },
  { between: [CONFIG_ROLES, ['multipart']], write: addPart },
];

function deploy(draft: Draft, role: Role, config: WireEnd, target: readonly [string, WireEnd]): string {
  const type = deploymentTypeFor(role, config.resource?.type);
  return joinByLink(draft, role, `deploy_${nameStem(config)}`, [['config', config], target], type);
}

function deployToMembers(draft: Draft, config: WireEnd, group: WireEnd): string | undefined {
  if (memberEnd(group)?.role !== 'server') return undefined;
  return deploy(draft, 'deployment-group', config, ['servers', membersOf(group)]);
}

function addPart(draft: Draft, config: WireEnd, multipart: WireEnd): string {
  if (refersTo(draft.template, resourceAt(multipart), 'config', config.value))
    throw new AlreadyConnected(config, multipart);
  expectBootable(config);
  const part: Data =
    config.role === 'multipart' ? { config: config.value, type: 'multipart' } : { config: config.value };
  draft.append(draft.propertyPath(resourceAt(multipart), 'parts'), part);
  return `Adds ${config.name} as a part of ${multipart.name}`;
}

function runAtBoot(draft: Draft, config: WireEnd, end: WireEnd): string {
  const server = resourceAt(end);
  if (refersTo(draft.template, server, 'config', config.value)) throw new AlreadyConnected(config, end);
  expectBootable(config);
  const userData = draft.property(server, 'user_data') || undefined;
  const current = resourceOf(draft.template, userData);
  if (current && kindOf(current.type).role === 'multipart') return addPart(draft, config, endOf(current));
  if (userData !== undefined)
    throw new EditRefused(`${end.name} already has user_data. Combine the two in a multipart config.`);

  ensureRawUserData(draft, server);
  draft.setProperty(server, 'user_data', config.value);
  return `Runs ${config.name} at first boot, as user_data`;
}

export function expectBootable({ name, resource }: WireEnd): void {
  if (resource && !runsAtBoot(resource))
    throw new EditRefused(`${name} is not a script or cloud-config, so only a deployment can apply it.`);
}

/** Sets the format to RAW if it was the default, in which Heat passes on the config's ID instead of its text. */
function ensureRawUserData(draft: Draft, server: ResourceDefinition): boolean {
  const isDefault = (draft.property(server, 'user_data_format') ?? 'HEAT_CFNTOOLS') === 'HEAT_CFNTOOLS';
  if (isDefault) draft.setProperty(server, 'user_data_format', 'RAW');
  return isDefault;
}

/** Adapts a server, deployment or part to what a changed slot refers to. Returns a phrase for each change. */
export function adaptSoftware(draft: Draft, changed: ChangedSlot): string[] {
  const { role, slot, definition, value } = changed;
  const named = resourceOf(draft.template, value) ?? groupReadBy(draft, value);
  if (!named) return [];
  const target = endOf(named);
  if (role === 'deployment' || role === 'deployment-group') {
    if (slot.holds !== 'config') return enableDeployments(draft, memberEnd(target) ?? target);
    // Only a structured deployment fills in the `get_input` calls of a structured config.
    if (!isStructured(named.type) || isStructured(definition.type)) return [];
    draft.set([...definition.path, 'type'], deploymentTypeFor(role, named.type));
    return ['makes the deployment structured'];
  }
  if (slot.holds !== 'config' || !CONFIG_ROLES.includes(target.role)) return [];
  if (role === 'server') return ensureRawUserData(draft, definition) ? ['sets user_data_format'] : [];

  const typePath = [...holderOf(changed), 'type'];
  const isMultipart = target.role === 'multipart';
  if (isMultipart === (draft.get(typePath) === 'multipart')) return [];
  if (isMultipart) draft.set(typePath, 'multipart');
  else draft.remove(typePath);
  return ['changes the type of the part'];
}

function groupReadBy({ template }: Draft, value: Data): Resource | undefined {
  const resource = template.resources.get(wordOf(at(value, 'get_attr', 0)));
  return resource && memberEnd(endOf(resource)) ? resource : undefined;
}

/** Without this format the server never asks Heat for its deployments. */
function enableDeployments(draft: Draft, { name, role, resource: server }: WireEnd): string[] {
  if (!server || role !== 'server') return [];
  const written = draft.property(server, 'user_data_format');
  const format = evaluatorOf(draft.template).value(written);
  if (format === 'SOFTWARE_CONFIG') return [];
  if (written !== undefined && !isScalar(written)) {
    if (format === undefined) return [];
    throw new EditRefused(
      `A deployment needs ${name}.user_data_format to be SOFTWARE_CONFIG, and it is computed to be something else.`,
      draft.propertyPath(server, 'user_data_format'),
    );
  }
  draft.setProperty(server, 'user_data_format', 'SOFTWARE_CONFIG');
  return ['sets user_data_format'];
}

function membersOf(group: WireEnd): WireEnd {
  return { ...group, value: { get_attr: [group.name, 'refs_map'] } };
}

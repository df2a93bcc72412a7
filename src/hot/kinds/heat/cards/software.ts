import { Boxes, FileCode, FileCog, FileStack, Rocket } from 'lucide';
import type { ResourceDefinition } from '../../../model';
import { at, children, isMap } from '../../../syntax';
import { counted } from '../../../words';
import { type Chip, type Facts, plainChip } from '../../common/card-properties';
import type { Kind, Role } from '../../common/kind';
import { placeholderFor } from '../../common/placeholders';

export const CONFIG: Kind<'config'> = {
  role: 'config',
  label: 'Software config',
  types: ['OS::Heat::SoftwareConfig', 'OS::Heat::StructuredConfig', 'OS::Heat::SoftwareComponent'],
  shape: 'card',
  icon: FileCode,
  colour: 'software',
  category: 'software',
  layoutRow: 'payload',
  name: 'config',
  starter: () => ({ group: 'script', config: '#!/bin/sh\nset -eu\necho "Configuring $(hostname)"\n' }),
  chips: (properties) => [
    properties.chip('group'),
    properties.file('config') ?? scriptLength(properties),
    properties.tally('inputs', 'input'),
  ],
};

export const CLOUD_CONFIG: Kind<'cloud-config'> = {
  role: 'cloud-config',
  label: 'Cloud-config',
  types: ['OS::Heat::CloudConfig'],
  shape: 'card',
  icon: FileCog,
  colour: 'software',
  category: 'software',
  layoutRow: 'payload',
  name: 'cloud_config',
  starter: () => ({ cloud_config: { package_update: true } }),
  chips(properties) {
    const content = properties.written('cloud_config');
    const computed = properties.chip('cloud_config');
    return computed || !isMap(content)
      ? [computed]
      : children(content).map(([module]) => plainChip(String(module)));
  },
};

export const MULTIPART: Kind<'multipart'> = {
  role: 'multipart',
  label: 'Multipart config',
  types: ['OS::Heat::MultipartMime'],
  shape: 'card',
  icon: FileStack,
  colour: 'software',
  category: 'software',
  layoutRow: 'link',
  name: 'multipart',
  slots: [{ path: ['parts', '*', 'config'], holds: 'config' }],
  chips: (properties) => [properties.tally('parts', 'part')],
};

export const DEPLOYMENT: Kind<'deployment'> = {
  role: 'deployment',
  label: 'Software deployment',
  types: ['OS::Heat::SoftwareDeployment', 'OS::Heat::StructuredDeployment'],
  shape: 'card',
  icon: Rocket,
  colour: 'software',
  category: 'software',
  layoutRow: 'link',
  name: 'deployment',
  slots: [
    { path: ['server'], holds: 'server', serves: true },
    { path: ['config'], holds: 'config' },
  ],
  starter: (draft) => ({ server: placeholderFor(draft, 'server_id') }),
  chips: actions,
};

export const DEPLOYMENT_GROUP: Kind<'deployment-group'> = {
  role: 'deployment-group',
  label: 'Deployment group',
  types: [
    'OS::Heat::SoftwareDeploymentGroup',
    'OS::Heat::SoftwareDeployments',
    'OS::Heat::StructuredDeploymentGroup',
    'OS::Heat::StructuredDeployments',
  ],
  shape: 'card',
  icon: Boxes,
  colour: 'software',
  category: 'software',
  layoutRow: 'link',
  name: 'deployments',
  slots: [
    { path: ['servers'], holds: 'group', serves: true },
    { path: ['servers', '*'], holds: 'server', serves: true },
    { path: ['config'], holds: 'config' },
  ],
  starter: () => ({ servers: {} }),
  chips: actions,
  count(properties) {
    const count = properties.items('servers')?.length;
    return count === undefined
      ? { text: '?', tone: 'unknown', detail: 'one deployment for each server' }
      : plainChip(String(count));
  },
};

export function isStructured(type: string | undefined): boolean {
  return type?.startsWith('OS::Heat::Structured') ?? false;
}

/** The type of deployment, or deployment group, that goes with a type of config. */
export function deploymentTypeFor(role: Role, configType: string | undefined): string {
  const style = isStructured(configType) ? 'Structured' : 'Software';
  return `OS::Heat::${style}Deployment${role === 'deployment-group' ? 'Group' : ''}`;
}

/** Whether cloud-init can run a config. Those for other tools, such as Puppet, need Heat's agent. */
export function runsAtBoot({ type, body }: ResourceDefinition): boolean {
  if (isStructured(type) || type === 'OS::Heat::SoftwareComponent') return false;
  const group = at(body, 'properties', 'group');
  return typeof group !== 'string' || /^script$|ungrouped$/i.test(group);
}

function scriptLength(properties: Facts): Chip | undefined {
  const script = properties.written('config');
  if (typeof script !== 'string') return undefined;
  const count = script.trimEnd().split('\n').length;
  return plainChip(counted(count, 'line'));
}

function actions(properties: Facts): (Chip | undefined)[] {
  return (properties.items('actions') ?? [])
    .flatMap((action) => properties.text(action) ?? [])
    .map(plainChip);
}

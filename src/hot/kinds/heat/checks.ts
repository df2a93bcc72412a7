import { propertySchema } from '../../catalog';
import { pythonText } from '../../evaluate';
import { isList, wordOf } from '../../syntax';
import { type Check, type Checks, onlyWhen, ordered, reading, refuse, within } from '../common/checks';

export const sizes = (min: string, desired: string, max: string): Check[] => [
  ordered(min, max),
  (group) =>
    !(group.number(min) > group.number(max)) &&
    (ordered(min, desired)(group) || ordered(desired, max)(group)),
];

const enoughCharacters: Check = (secret) => {
  const rules = [...secret.items('character_classes'), ...secret.items('character_sequences')];
  const needed = rules.reduce((sum, rule) => sum + rule.number('min'), 0);
  return (
    needed > secret.number('length') &&
    secret.error(
      `length must be at least ${secret.quote('character_classes', secret.quote('character_sequences', String(needed)))}, the sum of the minimums for its characters.`,
      'length',
    )
  );
};

const RANDOM_STRING = 'OS::Heat::RandomString';

/** The old `sequence` takes the place of the default classes, but cannot join written ones. */
const oneWayToChoose = refuse(
  'sequence',
  'character_classes and sequence exclude each other. Remove one.',
  (secret) =>
    secret.filled('sequence') &&
    secret.filled('character_classes') &&
    secret.get('character_classes') !== propertySchema(RANDOM_STRING, ['character_classes'])?.default,
);

const oneConfigPerAction: Check = (component) => {
  const seen = new Set<unknown>();
  return component.items('configs').flatMap((config) => {
    const listed = config.get('actions');
    const actions = isList(listed) ? listed : [];
    const repeated = actions.find((action) => seen.has(action));
    for (const action of actions) seen.add(action);
    return repeated === undefined
      ? []
      : config.error(
          `An earlier config already handles ${config.quote('actions', String(repeated))}.`,
          'actions',
        );
  });
};

export const launchConfiguration = refuse(
  'LaunchConfigurationName',
  'Name a launch configuration of this template, with get_resource.',
  (group) =>
    group.filled('LaunchConfigurationName') && !group.hasSibling(group.text('LaunchConfigurationName')),
);

const allowedResources: Check = (policy) => {
  const names = policy.get('AllowedResources');
  const stray = isList(names) ? names.find((name) => !policy.hasSibling(wordOf(name))) : undefined;
  return (
    stray !== undefined &&
    policy.error(
      `There is no resource named ${policy.quote('AllowedResources', pythonText(stray))}.`,
      'AllowedResources',
    )
  );
};

const memberForm = within(
  'resource',
  refuse(
    undefined,
    'The member needs a type, as text.',
    (member) => !member.filled('type') || typeof member.get('type') !== 'string',
  ),
  ...['properties', 'metadata'].map((key) =>
    refuse(key, `The member’s ${key} must be a map.`, (member) => member.has(key) && !member.isMap(key)),
  ),
);

const DEFAULT_TIMEOUT_SECONDS = 3600;

export const HEAT_CHECKS: Checks = {
  'OS::Heat::ResourceGroup': [
    (group) => group.filled('count') && reading('resource_def', 'index_var', 'removal_policies')(group),
  ],
  'OS::Heat::ResourceChain': [reading('resources', 'resource_properties')],
  'OS::Heat::AutoScalingGroup': [...sizes('min_size', 'desired_capacity', 'max_size'), memberForm],
  'OS::Heat::ScalingPolicy': [
    onlyWhen('has', 'min_adjustment_step', 'adjustment_type', 'percent_change_in_capacity'),
  ],
  [RANDOM_STRING]: [enoughCharacters, oneWayToChoose],
  'OS::Heat::AccessPolicy': [allowedResources],
  'OS::Heat::InstanceGroup': [launchConfiguration],
  'OS::Heat::SoftwareComponent': [oneConfigPerAction],
  'OS::Heat::SoftwareDeployment': [reading('server')],
  'OS::Heat::StructuredDeployment': [reading('server')],
  'OS::Heat::Delay': [
    refuse(
      'min_wait',
      'This can wait longer than the hour after which a stack times out by default.',
      (delay) =>
        delay.number('min_wait') + delay.number('max_jitter') * delay.number('jitter_multiplier') >
        DEFAULT_TIMEOUT_SECONDS,
    ),
  ],
};

import { entryOf, isKnown, itemsOf, Unknown, type Value, type ValueMap, valueAt } from '../../evaluate';
import {
  type InnerStack,
  type PropertyUpdate,
  REPLACED,
  replacedIf,
  type UpdateEffect,
  type UpdateRules,
  type UpdateRulesByType,
} from '../common/updates';

const DEPLOYMENT: UpdateRules = {
  onChange: (property, edit) =>
    property === 'config' || property === 'input_values' ? replacedByInput(edit) : undefined,
  whenUpdated: ({ actions }) =>
    itemsOf(actions).includes('UPDATE') ? 'It runs on its server again.' : undefined,
};

function replacedByInput({ before, after, differs, propertiesOf }: PropertyUpdate): UpdateEffect | undefined {
  if (!after.config) return undefined;
  const inputs = propertiesOf(after.config, 'after')?.inputs;
  const oldConfig = propertiesOf(before.config, 'before');
  if (!propertiesOf(after.config, 'after') || inputs instanceof Unknown)
    return replacedIf(undefined, 'an input of its config may have replace_on_change');
  const effects = itemsOf(inputs).flatMap((input) => {
    const [name, flag] = [valueAt(input, 'name'), valueAt(input, 'replace_on_change')];
    if (!flag) return [];
    if (typeof name !== 'string') return replacedIf(undefined, 'an input may have replace_on_change') ?? [];
    const oldInput = before.config && !oldConfig ? new Unknown() : inputNamed(oldConfig, name);
    const old = inputValue(before, name, oldInput);
    const isChanged = old !== undefined && differs(old, inputValue(after, name, input));
    return (
      replacedIf(isChanged && (flag === true || undefined), `the input ${name} has replace_on_change`) ?? []
    );
  });
  return effects.find((effect) => !effect.isDoubtful) ?? effects[0];
}

function inputNamed(config: ValueMap | undefined, name: string): Value | undefined {
  const inputs = config?.inputs;
  return inputs instanceof Unknown
    ? inputs
    : itemsOf(inputs).find((input) => entryOf(input, 'name') === name);
}

/** Undefined if the deployment has no such input. */
function inputValue(deployment: ValueMap, name: string, input: Value | undefined): Value | undefined {
  const given = valueAt(deployment.input_values, name);
  if (given !== undefined) return given;
  return input === undefined ? undefined : (valueAt(input, 'default') ?? null);
}

const CONFIG: UpdateRules = { echoes: { config: 'config' } };

const BUILT_CONFIG: UpdateRules = { unique: ['config'] };

const WAIT_HANDLE: UpdateRules = { unique: ['curl_cli', 'endpoint', 'token', 'signal', 'alarm_url'] };

const REACHES_INSIDE: UpdateEffect = { outcome: 'reaches-inside', because: 'what it holds is not compared' };

/** The rules of a type whose inner stack is not compared. `shaping` lists the properties that change that stack. */
export function closedStack(
  shaping: readonly string[],
  innerStack: (values: ValueMap) => InnerStack,
): UpdateRules {
  return { innerStack, onChange: (property) => (shaping.includes(property) ? REACHES_INSIDE : undefined) };
}

export const INSTANCE_GROUP = closedStack(
  ['LaunchConfigurationName', 'Size', 'MaxSize', 'DesiredCapacity'],
  () => ({
    types: ['OS::Heat::ScaledResource', 'AWS::EC2::Instance'],
  }),
);

export const HEAT_UPDATES: UpdateRulesByType = {
  'OS::Heat::SoftwareConfig': CONFIG,
  'OS::Heat::StructuredConfig': CONFIG,
  'OS::Heat::CloudConfig': BUILT_CONFIG,
  'OS::Heat::MultipartMime': BUILT_CONFIG,
  'OS::Heat::SoftwareDeployment': DEPLOYMENT,
  'OS::Heat::StructuredDeployment': DEPLOYMENT,
  'OS::Heat::Value': { echoes: { value: 'value' }, follows: { value: ['value', 'type'] } },
  'OS::Heat::RandomString': {
    loss: () => 'The text that it generated is lost.',
    unique: ['value'],
  },
  'OS::Heat::TestResource': {
    onChange: (property, { after: { update_replace: flag = false } }) =>
      property === 'value'
        ? replacedIf(isKnown(flag) ? flag === true : undefined, 'update_replace is set')
        : undefined,
    echoes: { output: 'value' },
    follows: { output: ['value'] },
  },
  'OS::Heat::WaitConditionHandle': WAIT_HANDLE,
  'OS::Heat::SwiftSignalHandle': WAIT_HANDLE,
  'OS::Heat::UpdateWaitConditionHandle': {
    always: () => ({ ...REPLACED, because: 'every update replaces this type' }),
  },
  // The schema allows updates, but the plugin has no way to make them.
  'OS::Heat::Delay': { onChange: () => REPLACED },
  'OS::Heat::Stack': {
    onChange(property, { before, after, differs }) {
      if (property !== 'context') return property === 'timeout' ? undefined : REACHES_INSIDE;
      const moves = differs(valueAt(before.context, 'region_name'), valueAt(after.context, 'region_name'));
      return replacedIf(moves, 'it moves to another region');
    },
    innerStack: ({ template }) => ({ text: template }),
    loss: () => 'Everything in its stack is deleted.',
  },
  'OS::Heat::InstanceGroup': INSTANCE_GROUP,
};

import { entryOf, isKnown, itemsOf, Unknown, type Value, type ValueMap, valueAt } from '../../evaluate';
import { wordOf } from '../../syntax';
import { type Edit, type Effect, type InnerStack, REPLACED, replacedIf, type UpdateRules } from './effects';

export const DEPLOYMENT: UpdateRules = {
  onChange: (property, edit) =>
    property === 'config' || property === 'input_values' ? replacedByInput(edit) : undefined,
  whenUpdated: ({ actions }) =>
    itemsOf(actions).includes('UPDATE') ? 'It runs on its server again.' : undefined,
};

function replacedByInput({ before, after, differs, propertiesOf }: Edit): Effect | undefined {
  if (!after.config) return undefined;
  const inputs = propertiesOf(after.config)?.inputs;
  const oldConfig = propertiesOf(before.config);
  if (!propertiesOf(after.config) || inputs instanceof Unknown)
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

export const CONFIG: UpdateRules = { echoes: { config: 'config' } };

export const BUILT_CONFIG: UpdateRules = { unique: ['config'] };

export const VALUE: UpdateRules = { echoes: { value: 'value' }, follows: { value: ['value', 'type'] } };

export const RANDOM_STRING: UpdateRules = {
  loss: () => 'The text that it generated is lost.',
  unique: ['value'],
};

export const TEST_RESOURCE: UpdateRules = {
  onChange: (property, { after: { update_replace: flag = false } }) =>
    property === 'value'
      ? replacedIf(isKnown(flag) ? flag === true : undefined, 'update_replace is set')
      : undefined,
  echoes: { output: 'value' },
  follows: { output: ['value'] },
};

export const WAIT_HANDLE: UpdateRules = { unique: ['curl_cli', 'endpoint', 'token', 'signal', 'alarm_url'] };

export const UPDATE_WAIT_HANDLE: UpdateRules = {
  always: () => ({ ...REPLACED, because: 'every update replaces this type' }),
};

/** Its schema allows updates, but its plugin has no way to make them. */
export const DELAY: UpdateRules = { onChange: () => REPLACED };

export const LAUNCH_CONFIGURATION: UpdateRules = { onMetadata: REPLACED };

export const EIP_ASSOCIATION: UpdateRules = {
  onChange(property, { before, after, differs }) {
    if (property !== 'AllocationId' && property !== 'EIP') return undefined;
    const moves = ['InstanceId', 'NetworkInterfaceId'].map(
      (key) => !!after[key] && differs(before[key], after[key]),
    );
    return replacedIf(anyOf(moves), 'both the address and what it is bound to change');
  },
};

export const EXTERNAL_RESOURCE: UpdateRules = {
  always: ({ always_update: flag }) =>
    flag === true ? { outcome: 'updated', because: 'always_update is set' } : undefined,
  onChange(property, { before, after, differs }) {
    if (property !== 'input') return undefined;
    const { replace_on_change_inputs: names = [] } = after;
    const changes = isKnown(names)
      ? itemsOf(names).map((name) =>
          differs(valueAt(before.input, wordOf(name)), valueAt(after.input, wordOf(name))),
        )
      : [undefined];
    return replacedIf(anyOf(changes), 'the input is in replace_on_change_inputs');
  },
};

const REACHES_INSIDE: Effect = { outcome: 'reaches-inside', because: 'what it holds is not compared' };

/** A type that makes a stack which Hotplate does not work out. */
function closedStack(shaping: readonly string[], innerStack: (values: ValueMap) => InnerStack): UpdateRules {
  return { innerStack, onChange: (property) => (shaping.includes(property) ? REACHES_INSIDE : undefined) };
}

export const INSTANCE_GROUP = closedStack(
  ['LaunchConfigurationName', 'Size', 'MaxSize', 'DesiredCapacity'],
  () => ({
    types: ['OS::Heat::ScaledResource', 'AWS::EC2::Instance'],
  }),
);

export const CFN_STACK = closedStack(['TemplateURL', 'Parameters'], (values) => ({
  url: values.TemplateURL,
}));

export const CFN_LOAD_BALANCER = closedStack(['Instances', 'SecurityGroups'], () => ({
  types: ['AWS::EC2::Instance'],
}));

export const REMOTE_STACK: UpdateRules = {
  onChange(property, { before, after, differs }) {
    if (property !== 'context') return property === 'timeout' ? undefined : REACHES_INSIDE;
    const moves = differs(valueAt(before.context, 'region_name'), valueAt(after.context, 'region_name'));
    return replacedIf(moves, 'it moves to another region');
  },
  innerStack: ({ template }) => ({ text: template }),
  loss: () => 'Everything in its stack is deleted.',
};

function anyOf(truths: readonly (boolean | undefined)[]): boolean | undefined {
  return truths.includes(true) || (truths.includes(undefined) ? undefined : false);
}

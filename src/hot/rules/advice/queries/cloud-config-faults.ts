/** Compares the settings of a cloud-config with what cloud-init takes. */
import type { ValueType } from '../../../catalog';
import {
  describeShape,
  entryOf,
  isValueList,
  isValueMap,
  shapeOf,
  Unknown,
  type Value,
  type ValueMap,
} from '../../../evaluate';
import {
  CLOUD_CONFIG_SCHEMA,
  type CloudConfigSchema,
  COMMAND,
  PERMISSIONS,
} from '../../../kinds/heat/cloud-config';
import { formatPath, type Path } from '../../../syntax';
import { TYPE_NAMES } from '../../wording';

export interface SettingFault {
  readonly steps: Path;
  /** It quotes no value, so it gives no secret away. */
  readonly message: string;
  /** The value that was probably meant. */
  readonly meant?: readonly string[] | undefined;
}

export function settingFaults(settings: Value | undefined): SettingFault[] {
  // CoreOS has a program of its own with other settings, which reads the same header.
  if (!isValueMap(settings) || settings.coreos !== undefined) return [];
  return [...misspeltKeys(settings), ...faultsIn(settings, CLOUD_CONFIG_SCHEMA, [])];
}

const squashed = (key: string): string => key.toLowerCase().replace(/[-_ ]|s$/g, '');
const BY_SQUASHED = new Map(Object.keys(CLOUD_CONFIG_SCHEMA.fields ?? {}).map((key) => [squashed(key), key]));
/** Keys of cloud-init's that only look like a misspelling of a usual one. */
const LOOKALIKES = ['user', 'ca-certs'];

function misspeltKeys(settings: ValueMap): SettingFault[] {
  return Object.keys(settings).flatMap((key) => {
    const meant = BY_SQUASHED.get(squashed(key));
    if (meant === undefined || meant === key || LOOKALIKES.includes(key)) return [];
    return { steps: [key], message: `cloud-init ignores this key. Did you mean ${meant}?` };
  });
}

function faultsIn(value: Value, schema: CloudConfigSchema, steps: Path): SettingFault[] {
  if (value === null) return [];
  const { type, also = [], item, fields = {}, allowed } = schema;
  const fault = (message: string, meant?: readonly string[]): SettingFault[] => [{ steps, message, meant }];
  if (schema === COMMAND && ![undefined, 'string', 'list'].includes(shapeOf(value)))
    return fault(
      `YAML reads this command as ${describeShape(value)}, so cloud-init runs nothing of ${steps[0]}. Put it in quotes.`,
    );
  if (![type, ...also].some((each) => fits(value, each)))
    return fault(
      `cloud-init wants ${formatPath(steps)} to be ${TYPE_NAMES[type]}, but it is ${describeShape(value)}.`,
      item?.type === 'string' && typeof value === 'string' ? [value] : undefined,
    );
  // No mode that is written in octal, as 0644 is, comes to such a number.
  if (
    schema === PERMISSIONS &&
    typeof value === 'number' &&
    /^[67][0-7]{2}$|^5[45][0-7]$/.test(String(value))
  )
    return fault('cloud-init reads this mode as a decimal number. Put a 0 before it, and quotes around it.');
  if (allowed && typeof value === 'string' && !allowed.includes(value))
    return fault(`cloud-init wants ${formatPath(steps)} to be one of ${allowed.join(', ')}.`);
  if (isValueList(value))
    return item ? value.flatMap((each, index) => faultsIn(each, item, [...steps, index])) : [];
  if (!isValueMap(value)) return [];
  return Object.entries(fields).flatMap(([key, field]) => {
    const part = entryOf(value, key);
    if (part !== undefined) return faultsIn(part, field, [...steps, key]);
    return field.required ? fault(`cloud-init needs ${key} in ${formatPath(steps)}.`) : [];
  });
}

/** cloud-init converts most scalars, so only lists and maps are told apart from them. */
function fits(value: Value, type: ValueType): boolean {
  const shape = shapeOf(value);
  if (type === 'any' || (value instanceof Unknown && shape === undefined)) return true;
  return shape === 'list' || shape === 'map' ? shape === type : type !== 'list' && type !== 'map';
}

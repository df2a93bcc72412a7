import type { DataMap } from '../syntax';

/** Recognises other formats that are mistaken for templates. Each reason completes "This is not a Heat template:". */

const CLOUDFORMATION = 'it is in CloudFormation’s format';
const ENVIRONMENT = 'it is an environment file';

const FORMAT_KEYS: readonly (readonly [key: string, why: string])[] = [
  ['AWSTemplateFormatVersion', CLOUDFORMATION],
  ['HeatTemplateFormatVersion', CLOUDFORMATION],
  ['tosca_definitions_version', 'it is a TOSCA definition'],
  ['topology_template', 'it is a TOSCA definition'],
  ['resource_registry', ENVIRONMENT],
  ['parameter_defaults', ENVIRONMENT],
];

/** Says which other format a map without `heat_template_version` is in, if that can be told. */
export function foreignByKeys(data: DataMap): string | undefined {
  const why = FORMAT_KEYS.find(([key]) => Object.hasOwn(data, key))?.[1];
  // CloudFormation's version is optional.
  return why ?? (Object.hasOwn(data, 'Resources') ? CLOUDFORMATION : undefined);
}

/** Says which other format a text is in when it does not parse, for example because of CloudFormation's `!Ref`. */
export function foreignByText(text: string): string | undefined {
  if (text.includes('heat_template_version')) return undefined;
  const why = FORMAT_KEYS.find(
    ([key, why]) => why !== ENVIRONMENT && new RegExp(`${key}["']?\\s*:`).test(text),
  )?.[1];
  return why ?? (/^Resources:/m.test(text) ? CLOUDFORMATION : undefined);
}

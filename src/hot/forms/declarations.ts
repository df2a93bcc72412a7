import { CONDITIONS_SINCE } from '../catalog';
import { declaredConstraints, isHidden, PARAMETER_TYPES, parameterType, VALUE_TYPES } from '../evaluate';
import type { Template } from '../model';
import { isScalar } from '../syntax';
import type { FormField, FormSchema } from './field';

const DESCRIPTION: FormSchema = { type: 'string', editor: 'prose', literal: true, listed: true };

export const DESCRIPTION_FIELD: FormField = {
  path: ['description'],
  steps: ['description'],
  schema: DESCRIPTION,
  literal: true,
};

export function conditionSchema({ conditions }: Template, about: string): FormSchema {
  const advice = conditions.size === 0 ? ' The template has none yet: add one under Template.' : '';
  return { type: 'string', literal: true, allowed: [...conditions.keys()], about: about + advice };
}

export function conditionField(name: string): FormField {
  return {
    path: ['conditions', name],
    steps: ['expression'],
    schema: {
      type: 'any',
      editor: 'snippet',
      about: 'True, false, or a test made of equals, not, and, or and get_param.',
    },
    required: true,
    literal: true,
  };
}

export function outputField(template: Template, name: string): FormField {
  const fields: Record<string, FormSchema> = {
    value: { type: 'any', required: true, blank: '', about: 'What the stack reports once it is created.' },
    description: DESCRIPTION,
  };
  if (template.version.date >= CONDITIONS_SINCE)
    fields.condition = conditionSchema(template, 'The output is null unless this condition is true.');
  return { path: ['outputs', name], steps: [], schema: { type: 'map', fields } };
}

export function parameterField(template: Template, name: string): FormField {
  const value = valueSchema(template, name);
  const flag = { type: 'boolean', default: false } as const;
  const fields: Record<string, FormSchema> = {
    type: {
      type: 'string',
      required: true,
      allowed: PARAMETER_TYPES,
      about: 'The kind of value that it takes.',
    },
    default: {
      ...value,
      listed: true,
      about: 'Used when no value is given. Without one, whoever launches the stack must supply it.',
    },
    description: DESCRIPTION,
    hidden: { ...flag, listed: true, about: 'Heat masks the value when it shows the stack. For passwords.' },
    constraints: {
      type: 'list',
      item: constraintSchema(template, value),
      listed: true,
      about: 'Checks that a value must pass before anything is created.',
    },
    label: { type: 'string', about: 'What a launch form calls it.' },
    immutable: { ...flag, about: 'An update that changes the value fails.' },
  };
  if (template.version.date >= '2018-03-02')
    fields.tags = {
      type: 'list',
      item: { type: 'string' },
      about: 'Words by which tools can sort parameters.',
    };
  return { path: ['parameters', name], steps: [], schema: { type: 'map', fields }, literal: true };
}

/** What a parameter's value must be like, by its type and constraints. */
export function valueSchema({ parameters, version }: Template, name: string): FormSchema {
  const definition = parameters.get(name) ?? null;
  const declared = parameterType(definition);
  const type = declared === undefined || declared === 'json' ? 'any' : VALUE_TYPES[declared];
  const constraints = declaredConstraints(definition, version).flatMap(({ constraint }) => constraint ?? []);
  const allowed = constraints.find((one) => one.kind === 'allowed_values')?.values.filter(isScalar);
  const custom = constraints.find((one) => one.kind === 'custom_constraint')?.name;
  return {
    type,
    constraints,
    ...(allowed && { allowed }),
    ...(custom !== undefined && { custom }),
    ...(type === 'list' && { converts: true, item: { type: 'string' } }),
    ...(type === 'any' && { editor: 'snippet' }),
    ...(isHidden(definition) && { secret: true }),
  };
}

const COMMON_CHECKS = [
  'glance.image',
  'nova.flavor',
  'nova.keypair',
  'nova.server',
  'neutron.network',
  'neutron.subnet',
  'neutron.port',
  'neutron.router',
  'neutron.security_group',
  'cinder.volume',
  'ip_addr',
  'net_cidr',
  'mac_addr',
  'dns_name',
];

/** One entry of `constraints`, with the kinds that Heat allows for the parameter's type. */
function constraintSchema({ version }: Template, { type }: FormSchema): FormSchema {
  const pair = (keys: readonly string[], inner: FormSchema, about: string): FormSchema => ({
    type: 'map',
    fields: Object.fromEntries(keys.map((key) => [key, { ...inner, listed: true, about }])),
    about,
  });
  const kinds: Record<string, FormSchema> = {};
  if (type !== 'any') {
    const item: FormSchema = { type: type === 'list' ? 'string' : type };
    kinds.allowed_values = { type: 'list', item, about: 'Only these values.' };
  }
  if (type === 'number')
    kinds.range = pair(['min', 'max'], { type: 'number' }, 'The least and the most, both included.');
  else if (type !== 'boolean')
    kinds.length = pair(['min', 'max'], { type: 'integer' }, 'How many characters or items it may have.');
  if (type === 'number' && version.date >= '2017-02-24')
    kinds.modulo = pair(['step', 'offset'], { type: 'integer' }, 'A multiple of the step, plus the offset.');
  if (type === 'string')
    kinds.allowed_pattern = {
      type: 'string',
      about: 'A Python regular expression that all of it must match.',
    };
  if (type !== 'any')
    kinds.custom_constraint = {
      type: 'string',
      suggestions: COMMON_CHECKS,
      about: 'A check by name, such as that the cloud has the image.',
    };
  return {
    type: 'map',
    fields: { ...kinds, description: { type: 'string', about: 'What to say when the check fails.' } },
    exclusive: [Object.keys(kinds)],
  };
}

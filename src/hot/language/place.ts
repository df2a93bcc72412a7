/** What belongs at each path of a template. */
import { CONDITIONS_SINCE, typeSchema, VERSIONS } from '../catalog';
import { type Context, conditionFunctions, type Stack } from '../evaluate';
import {
  childField,
  DESCRIPTION_FIELD,
  type Field,
  type FormSchema,
  nestedIn,
  outputField,
  parameterField,
  propertiesField,
  settingsField,
} from '../forms';
import { kindOf, memberOf } from '../kinds';
import { type Definition, type Resource, readDefinition, type Template } from '../model';
import { at, type Path, type Step } from '../syntax';
import { FUNCTIONS } from './functions';

/** A name that is looked up, rather than text. */
export type Wanted =
  | { readonly kind: 'type' | 'file' | 'condition' | 'dependency' | 'grouped' }
  /** `feeds` is the field that the call gives its value to. */
  | { readonly kind: 'parameter' | 'resource' | 'attribute-owner' | 'either'; readonly feeds: Field }
  /** A later argument of `get_attr` or `get_param`, which depends on those before it. */
  | { readonly kind: 'attribute' | 'parameter-key' };

export interface Place {
  readonly field: Field;
  /** Which functions may stand here, if any. */
  readonly context?: Context | undefined;
  readonly wants?: Wanted | undefined;
  /** The function whose arguments these are. */
  readonly call?: string;
  /** The places beneath it, where the field's schema does not tell all. */
  readonly inner?: (step: Step, ordinary: Place) => Place | undefined;
}

export function placeAt(stack: Stack, path: Path): Place {
  return path.reduce((place, step) => placeIn(stack, place, step), templatePlace(stack));
}

export function placeIn({ template }: Stack, place: Place, step: Step): Place {
  if (step === '<<') return place;
  const field = childField(place.field, step);
  const isOnlyKey = Object.keys(at(template.data, ...place.field.path) ?? {}).every((key) => key === step);
  const isCall = typeof step === 'string' && !field.schema && functionsAt(template, place).includes(step);
  if (isCall && isOnlyKey) return argumentsPlace(template, step, place, field.path);
  const ordinary = { field, context: field.literal ? undefined : place.context };
  return place.inner?.(step, ordinary) ?? ordinary;
}

/** The functions that may stand at a place, the most used first. */
export function functionsAt({ version }: Template, { context }: Place): string[] {
  if (context === undefined) return [];
  const usable = context === 'condition' ? new Set(conditionFunctions(version)) : version.functions;
  return [...FUNCTIONS.keys()].filter((name) => usable.has(name));
}

/** A resource or a group's member, with the built-in type that an environment maps its own to. */
export function mapped<Mapped extends Definition>({ nesting }: Stack, definition: Mapped): Mapped {
  const { type, path } = definition;
  const found =
    type === undefined ? undefined : nesting.registry.resolve(type, String(path[1]), nesting.path);
  return found?.kind === 'builtin' ? { ...definition, type: found.type } : definition;
}

const NAME: FormSchema = { type: 'string' };
const PROSE = DESCRIPTION_FIELD.schema ?? NAME;
const section = (about: string): FormSchema => ({ type: 'map', about });

function templatePlace(stack: Stack): Place {
  const { template } = stack;
  const versions = VERSIONS.toReversed();
  const group: Record<string, FormSchema> = {
    label: { type: 'string', about: 'The group’s heading in a launch form.' },
    description: PROSE,
    parameters: { type: 'list', item: NAME, required: true, about: 'The parameters in the group, in order.' },
  };
  const fields: Record<string, FormSchema> = {
    heat_template_version: {
      type: 'string',
      required: true,
      allowed: [...versions.map(({ date }) => date), ...versions.flatMap(({ alias }) => alias ?? [])],
      about: 'Decides which functions and sections the template can use.',
    },
    description: { ...PROSE, about: 'What the template is for.' },
    parameter_groups: {
      type: 'list',
      item: { type: 'map', fields: group },
      about: 'How a launch form arranges the parameters.',
    },
    parameters: section('The values that are given at launch.'),
    ...(template.version.date >= CONDITIONS_SINCE && {
      conditions: section('Named tests on parameters, which switch resources, outputs and values.'),
    }),
    resources: section('What the stack creates.'),
    outputs: section('What the stack reports once it is created.'),
  };
  const named = (name: string, [section]: Path, ordinary: Place): Place | undefined => {
    const resource = template.resources.get(name);
    if (section === 'parameters') return { field: parameterField(template, name) };
    if (section === 'conditions') return conditionPlace(ordinary.field);
    if (section === 'outputs') return outputPlace(template, name);
    return section === 'resources' && resource ? resourcePlace(stack, resource) : undefined;
  };
  const inSection: Place['inner'] = (step, ordinary) =>
    typeof step === 'string' ? named(step, ordinary.field.path, ordinary) : groupPlace(ordinary);
  return {
    field: { path: [], steps: [], schema: { type: 'map', fields } },
    inner: (_, ordinary) => ({ ...ordinary, inner: inSection }),
  };
}

function groupPlace(group: Place): Place {
  return {
    ...group,
    inner: (key, { field }) =>
      key === 'parameters' ? { field, inner: naming({ kind: 'grouped' }) } : undefined,
  };
}

function naming(wants: Wanted): NonNullable<Place['inner']> {
  return (_, { field }) => ({ field, wants });
}

function conditionPlace(field: Field): Place {
  const schema: FormSchema = { type: 'any', about: field.schema?.about };
  return { field: { ...field, schema, literal: false }, context: 'condition', wants: { kind: 'condition' } };
}

function outputPlace(template: Template, name: string): Place {
  return {
    field: outputField(template, name),
    inner: (key, { field }) => {
      if (key === 'condition') return conditionPlace(field);
      return key === 'value' ? { field, context: 'value' } : undefined;
    },
  };
}

const DEFINITION: Readonly<Record<string, FormSchema>> = {
  type: {
    type: 'string',
    required: true,
    about: 'One of Heat’s types, one that an environment maps, or a template’s file.',
  },
  properties: { type: 'map', about: 'The settings that its type takes.' },
};

function resourcePlace(stack: Stack, resource: Resource): Place {
  const definition = mapped(stack, resource);
  const settings = settingsField(stack.template, definition);
  const { type: _, update_policy, ...others } = settings.schema?.fields ?? {};
  const fields: Record<string, FormSchema> = {
    ...DEFINITION,
    depends_on: {
      type: 'any',
      item: NAME,
      about: 'Resources that must be complete first, beyond those that it refers to.',
    },
    ...others,
    update_policy: { ...update_policy, type: 'map', fields: typeSchema(definition.type)?.updatePolicy },
  };
  return {
    field: { ...settings, schema: { type: 'map', fields } },
    inner: (key, { field }) => {
      const dependency = { kind: 'dependency' } as const;
      if (key === 'type') return { field, wants: { kind: 'type' } };
      if (key === 'properties') return propertiesPlace(stack, resource);
      if (key === 'depends_on') return { field, wants: dependency, inner: naming(dependency) };
      if (key === 'condition') return conditionPlace(field);
      return { field, context: field.literal || field.stray ? undefined : 'value' };
    },
  };
}

function propertiesPlace(stack: Stack, written: Definition): Place {
  const definition = mapped(stack, written);
  const properties = propertiesField(stack.template, definition, nestedIn(stack));
  return {
    field: {
      ...properties,
      schema: { type: 'map', ...properties.schema, about: DEFINITION.properties?.about },
    },
    context: 'value',
    inner: (key, { field }) =>
      key === kindOf(definition.type).member
        ? memberPlace(stack, field, memberOf(definition) ?? readDefinition(field.path, null))
        : undefined,
  };
}

function memberPlace(stack: Stack, field: Field, member: Definition): Place {
  const metadata: FormSchema = { type: 'map', about: 'Data that Heat keeps with each member.' };
  return {
    field: { ...field, schema: { ...field.schema, type: 'map', fields: { ...DEFINITION, metadata } } },
    context: 'value',
    inner: (key, ordinary) => {
      if (key === 'properties') return propertiesPlace(stack, member);
      return key === 'type' ? { ...ordinary, wants: { kind: 'type' } } : undefined;
    },
  };
}

const DIGESTS: FormSchema = {
  type: 'string',
  suggestions: ['sha256', 'sha512', 'sha384', 'sha224', 'sha1', 'md5'],
};
const REPLACEMENTS: FormSchema = {
  type: 'map',
  fields: {
    keys: { type: 'map', about: 'Each old key, with the one that replaces it.' },
    values: { type: 'map', about: 'Each old value, with the one that replaces it.' },
  },
};

function argumentsPlace(template: Template, call: string, outer: Place, path: Path): Place {
  let schema = FUNCTIONS.get(call)?.takes;
  if (call === 'repeat' && template.version.date < '2017-09-01') {
    const { permutations: _, ...fields } = schema?.fields ?? {};
    schema = { type: 'map', fields };
  }
  const field: Field = { path, steps: [], schema, literal: schema?.literal };
  const place: Place = { field, call, context: schema?.literal ? undefined : outer.context };
  const feeds = outer.field;
  const typed = (ordinary: Place, schema: FormSchema): Place => ({
    ...ordinary,
    field: { ...ordinary.field, schema },
  });
  const withItems =
    (first: Wanted, rest: Wanted): Place['inner'] =>
    (index, ordinary) =>
      typeof index === 'number' ? { ...ordinary, wants: index === 0 ? first : rest } : undefined;

  switch (call) {
    case 'get_param': {
      // What a part of a parameter feeds says nothing about the type of the whole.
      const whole = { kind: 'parameter', feeds: { ...feeds, schema: { type: 'map' } } } as const;
      return {
        ...place,
        wants: { kind: 'parameter', feeds },
        inner: withItems(whole, { kind: 'parameter-key' }),
      };
    }
    case 'get_attr':
      return { ...place, inner: withItems({ kind: 'attribute-owner', feeds }, { kind: 'attribute' }) };
    case 'get_resource':
      return { ...place, wants: { kind: 'resource', feeds } };
    case 'Ref':
      return { ...place, wants: { kind: 'either', feeds } };
    case 'get_file':
      return { field, call, wants: { kind: 'file' } };
    case 'if':
      return {
        ...place,
        inner: (index, { field }) => (index === 0 ? conditionPlace(field) : moved(outer, field.path)),
      };
    case 'not':
      return { ...conditionPlace(field), call };
    case 'and':
    case 'or':
      return { ...place, inner: (_, { field }) => conditionPlace(field) };
    case 'list_concat':
    case 'list_concat_unique':
    case 'map_merge':
      return { ...place, inner: (_, { field }) => moved(outer, field.path) };
    case 'repeat': {
      const item = feeds.schema?.item;
      return {
        ...place,
        inner: (key, ordinary) => (key === 'template' && item ? typed(ordinary, item) : undefined),
      };
    }
    case 'digest':
      return { ...place, inner: (index, ordinary) => (index === 0 ? typed(ordinary, DIGESTS) : undefined) };
    case 'map_replace':
      return {
        ...place,
        inner: (index, ordinary) => (index === 1 ? typed(ordinary, REPLACEMENTS) : undefined),
      };
    default:
      return place;
  }
}

/** An argument that a function passes on is expected to be what the function's own place expects. */
function moved(place: Place, path: Path): Place {
  return { ...place, call: undefined, field: { ...place.field, path } };
}

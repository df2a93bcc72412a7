/** Works out what is expected at each path of a template: a schema, functions, or a kind of name. */
import { CONDITIONS_SINCE, typeSchema, VERSIONS } from '../catalog';
import { type Context, conditionFunctions } from '../evaluate';
import {
  childField,
  DESCRIPTION_FIELD,
  type FormField,
  type FormSchema,
  nestedIn,
  outputField,
  parameterField,
  propertiesField,
  settingsField,
} from '../forms';
import { kindOf, memberOf } from '../kinds';
import { type Resource, type ResourceDefinition, readDefinition, type Template } from '../model';
import { inContext, resourceInContext, type Stack } from '../stack';
import { at, type Path, type PathSegment } from '../syntax';
import { FUNCTIONS } from './functions';

/** The kind of name that is expected at a path whose value is a reference rather than free text. */
export type ExpectedName =
  | { readonly kind: 'type' | 'file' | 'condition' | 'dependency' | 'grouped' }
  /** `feeds` is the field that receives the call's result. */
  | { readonly kind: 'parameter' | 'resource' | 'attribute-owner' | 'either'; readonly feeds: FormField }
  /** A later argument of `get_attr` or `get_param`, whose choices depend on the arguments before it. */
  | { readonly kind: 'attribute' | 'parameter-key' };

/** What is expected at one path of a template. */
export interface Expectation {
  readonly field: FormField;
  /** Which set of functions is allowed here. If it is undefined, none is. */
  readonly context?: Context | undefined;
  readonly wants?: ExpectedName | undefined;
  /** The name of the function whose arguments are at this path. */
  readonly call?: string;
  /** Overrides what is expected at a child path. `fromSchema` is what the field's schema alone would give. */
  readonly inner?: (step: PathSegment, fromSchema: Expectation) => Expectation | undefined;
}

export function expectationAt(stack: Stack, path: Path): Expectation {
  return path.reduce((expected, step) => childExpectation(stack, expected, step), expectTemplate(stack));
}

export function childExpectation({ template }: Stack, expected: Expectation, step: PathSegment): Expectation {
  if (step === '<<') return expected;
  const field = childField(expected.field, step);
  const isOnlyKey = Object.keys(at(template.data, ...expected.field.path) ?? {}).every((key) => key === step);
  const isCall = typeof step === 'string' && !field.schema && functionsAt(template, expected).includes(step);
  if (isCall && isOnlyKey) return expectArguments(template, step, expected, field.path);
  const fromSchema = { field, context: field.literal ? undefined : expected.context };
  return expected.inner?.(step, fromSchema) ?? fromSchema;
}

/** Returns the functions that are allowed at a path, the most commonly used first. */
export function functionsAt({ version }: Template, { context }: Expectation): string[] {
  if (context === undefined) return [];
  const usable = context === 'condition' ? new Set(conditionFunctions(version)) : version.functions;
  return [...FUNCTIONS.keys()].filter((name) => usable.has(name));
}

const NAME: FormSchema = { type: 'string' };
const PROSE = DESCRIPTION_FIELD.schema ?? NAME;
const section = (about: string): FormSchema => ({ type: 'map', about });

function expectTemplate(stack: Stack): Expectation {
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
  const named = (name: string, [section]: Path, fromSchema: Expectation): Expectation | undefined => {
    const resource = resourceInContext(stack, name);
    if (section === 'parameters') return { field: parameterField(template, name) };
    if (section === 'conditions') return expectCondition(fromSchema.field);
    if (section === 'outputs') return expectOutput(template, name);
    return section === 'resources' && resource ? expectResource(stack, resource) : undefined;
  };
  const inSection: Expectation['inner'] = (step, fromSchema) =>
    typeof step === 'string'
      ? named(step, fromSchema.field.path, fromSchema)
      : expectParameterGroup(fromSchema);
  return {
    field: { path: [], steps: [], schema: { type: 'map', fields } },
    inner: (_, fromSchema) => ({ ...fromSchema, inner: inSection }),
  };
}

function expectParameterGroup(group: Expectation): Expectation {
  return {
    ...group,
    inner: (key, { field }) =>
      key === 'parameters' ? { field, inner: expectNames({ kind: 'grouped' }) } : undefined,
  };
}

function expectNames(wants: ExpectedName): NonNullable<Expectation['inner']> {
  return (_, { field }) => ({ field, wants });
}

function expectCondition(field: FormField): Expectation {
  const schema: FormSchema = { type: 'any', about: field.schema?.about };
  return { field: { ...field, schema, literal: false }, context: 'condition', wants: { kind: 'condition' } };
}

function expectOutput(template: Template, name: string): Expectation {
  return {
    field: outputField(template, name),
    inner: (key, { field }) => {
      if (key === 'condition') return expectCondition(field);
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

function expectResource(stack: Stack, resource: Resource): Expectation {
  const settings = settingsField(stack.template, resource);
  const { type: _, update_policy, ...others } = settings.schema?.fields ?? {};
  const fields: Record<string, FormSchema> = {
    ...DEFINITION,
    depends_on: {
      type: 'any',
      item: NAME,
      about: 'Resources that must be complete first, beyond those that it refers to.',
    },
    ...others,
    update_policy: { ...update_policy, type: 'map', fields: typeSchema(resource.type)?.updatePolicy },
  };
  return {
    field: { ...settings, schema: { type: 'map', fields } },
    inner: (key, { field }) => {
      const dependency = { kind: 'dependency' } as const;
      if (key === 'type') return { field, wants: { kind: 'type' } };
      if (key === 'properties') return expectProperties(stack, resource);
      if (key === 'depends_on') return { field, wants: dependency, inner: expectNames(dependency) };
      if (key === 'condition') return expectCondition(field);
      return { field, context: field.literal || field.stray ? undefined : 'value' };
    },
  };
}

function expectProperties(stack: Stack, definition: ResourceDefinition): Expectation {
  const properties = propertiesField(inContext(stack), definition, nestedIn(stack));
  return {
    field: {
      ...properties,
      schema: { type: 'map', ...properties.schema, about: DEFINITION.properties?.about },
    },
    context: 'value',
    inner: (key, { field }) =>
      key === kindOf(definition.type).member
        ? expectMember(stack, field, memberOf(definition) ?? readDefinition(field.path, null))
        : undefined,
  };
}

function expectMember(stack: Stack, field: FormField, member: ResourceDefinition): Expectation {
  const metadata: FormSchema = { type: 'map', about: 'Data that Heat keeps with each member.' };
  return {
    field: { ...field, schema: { ...field.schema, type: 'map', fields: { ...DEFINITION, metadata } } },
    context: 'value',
    inner: (key, fromSchema) => {
      if (key === 'properties') return expectProperties(stack, member);
      return key === 'type' ? { ...fromSchema, wants: { kind: 'type' } } : undefined;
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

function expectArguments(template: Template, call: string, outer: Expectation, path: Path): Expectation {
  let schema = FUNCTIONS.get(call)?.takes;
  if (call === 'repeat' && template.version.date < '2017-09-01') {
    const { permutations: _, ...fields } = schema?.fields ?? {};
    schema = { type: 'map', fields };
  }
  const field: FormField = { path, steps: [], schema, literal: schema?.literal };
  const expected: Expectation = { field, call, context: schema?.literal ? undefined : outer.context };
  const feeds = outer.field;
  const typed = (fromSchema: Expectation, schema: FormSchema): Expectation => ({
    ...fromSchema,
    field: { ...fromSchema.field, schema },
  });
  const withItems =
    (first: ExpectedName, rest: ExpectedName): Expectation['inner'] =>
    (index, fromSchema) =>
      typeof index === 'number' ? { ...fromSchema, wants: index === 0 ? first : rest } : undefined;

  switch (call) {
    case 'get_param': {
      // In `get_param: [name, key]` the field gets only a part, so its type says nothing of the whole.
      const whole = { kind: 'parameter', feeds: { ...feeds, schema: { type: 'map' } } } as const;
      return {
        ...expected,
        wants: { kind: 'parameter', feeds },
        inner: withItems(whole, { kind: 'parameter-key' }),
      };
    }
    case 'get_attr':
      return { ...expected, inner: withItems({ kind: 'attribute-owner', feeds }, { kind: 'attribute' }) };
    case 'get_resource':
      return { ...expected, wants: { kind: 'resource', feeds } };
    case 'Ref':
      return { ...expected, wants: { kind: 'either', feeds } };
    case 'get_file':
      return { field, call, wants: { kind: 'file' } };
    case 'if':
      return {
        ...expected,
        inner: (index, { field }) =>
          index === 0 ? expectCondition(field) : passedThrough(outer, field.path),
      };
    case 'not':
      return { ...expectCondition(field), call };
    case 'and':
    case 'or':
      return { ...expected, inner: (_, { field }) => expectCondition(field) };
    case 'list_concat':
    case 'list_concat_unique':
    case 'map_merge':
      return { ...expected, inner: (_, { field }) => passedThrough(outer, field.path) };
    case 'repeat': {
      const item = feeds.schema?.item;
      return {
        ...expected,
        inner: (key, fromSchema) => (key === 'template' && item ? typed(fromSchema, item) : undefined),
      };
    }
    case 'digest':
      return {
        ...expected,
        inner: (index, fromSchema) => (index === 0 ? typed(fromSchema, DIGESTS) : undefined),
      };
    case 'map_replace':
      return {
        ...expected,
        inner: (index, fromSchema) => (index === 1 ? typed(fromSchema, REPLACEMENTS) : undefined),
      };
    default:
      return expected;
  }
}

/** An argument that a function passes through, such as a branch of `if`, must fit where the call is. */
function passedThrough(expected: Expectation, path: Path): Expectation {
  return { ...expected, call: undefined, field: { ...expected.field, path } };
}

/** Lists what could be written at a path, the likeliest first. `insertion.ts` formats each item. */
import { allTypes, CUSTOM_CONSTRAINTS, isRetired, isTemplateType, mustBeSet } from '../catalog';
import { choicesIn, cloudList, isValueMap, PSEUDO_PARAMETERS, parameterType } from '../evaluate';
import {
  addableKeys,
  cloudKindAt,
  type FormField,
  type FormSchema,
  hintFor,
  mayBeNeededBy,
  sourcesFor,
  typeHint,
} from '../forms';
import { kindOf } from '../kinds';
import { type Resource, referencesIn } from '../model';
import type { Stack } from '../stack';
import { at, type Data, isList, type Path, type Scalar, wordOf } from '../syntax';
import { attributesAt } from './attributes';
import { childExpectation, type Expectation, type ExpectedName, functionsAt } from './expectations';
import { FUNCTIONS } from './functions';
import { conditionHelp, functionHelp, parameterHelp, resourceHelp } from './help';
import type { Help } from './markdown';
import { CARET } from './placeholders';

export type CompletionKind =
  'key' | 'function' | 'type' | 'value' | 'parameter' | 'resource' | 'condition' | 'attribute' | 'file';

export interface CompletionItem {
  readonly kind: CompletionKind;
  /** The key to insert if `value` is set, and otherwise the value to insert. */
  readonly word: Scalar;
  readonly value?: Data;
  /** The text that the list shows, if it differs from `word`. */
  readonly label?: string;
  readonly detail?: string | undefined;
  readonly isDeprecated?: boolean;
  readonly help?: () => Help;
}

/** A stack, and the paths of the files that its template could refer to. */
export interface CompletionContext {
  readonly stack: Stack;
  readonly files: readonly string[];
}

export function keysFor(stack: Stack, expected: Expectation, present: readonly string[]): CompletionItem[] {
  const { schema } = expected.field;
  const isRequired = (name: string): boolean => mustBeSet(schema?.fields, name);
  const rank = (name: string): number => (isRequired(name) ? 0 : schema?.fields?.[name]?.status ? 2 : 1);
  return addableKeys(schema, present)
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => {
      const { field } = childExpectation(stack, expected, name);
      const type = field.schema?.type === 'any' ? undefined : field.schema?.type;
      return {
        kind: 'key',
        word: name,
        value: skeletonOf(field.schema),
        detail: [isRequired(name) && 'required', field.schema?.status, type].filter(Boolean).join(', '),
        isDeprecated: field.schema?.status === 'deprecated',
        help: () => ({ ...hintFor(stack.template, field), title: name }),
      };
    });
}

function skeletonOf(schema: FormSchema | undefined): Data {
  if (schema?.type === 'map') return { [CARET]: CARET };
  return schema?.type === 'list' ? [schema.item?.fields ? skeletonOf(schema.item) : CARET] : CARET;
}

export function callsFor({ template }: Stack, expected: Expectation): CompletionItem[] {
  return functionsAt(template, expected).map((name) => ({
    kind: 'function',
    word: name,
    value: FUNCTIONS.get(name)?.skeleton ?? CARET,
    help: () => functionHelp(name),
  }));
}

/** Returns whole calls, such as `get_resource: net`, for the resources and parameters that suit a field. */
export function completeCallsFor(stack: Stack, { field, context, wants }: Expectation): CompletionItem[] {
  if (context !== 'value' || wants || !field.schema || field.schema.fields) return [];
  const { resources, parameters, wantsResource } = sourcesFor(stack.template, field);
  const calling = (call: string, item: CompletionItem): CompletionItem => ({
    ...item,
    word: call,
    value: item.word,
    label: `${call}: ${item.word}`,
  });
  return [
    ...(wantsResource ? resources : []).map((resource) => calling('get_resource', resourceItem(resource))),
    ...parameters
      .filter((name) => stack.template.parameters.has(name))
      .map((name) => calling('get_param', parameterItem(stack, name))),
  ];
}

export function valuesFor(
  completionContext: CompletionContext,
  { field, wants }: Expectation,
): CompletionItem[] {
  if (wants)
    return namesFor(completionContext, wants, field.path).filter(({ word }) => !wordOf(word).includes(CARET));
  const { schema, path } = field;
  const isCheck = path[0] === 'parameters' && path.at(-1) === 'custom_constraint';
  const values = [
    // The allowed values of a hidden parameter would give its value away.
    ...((schema?.secret ? undefined : schema?.allowed) ?? (schema?.type === 'boolean' ? [true, false] : [])),
    ...(schema?.suggestions ?? []),
    ...(isCheck ? CUSTOM_CONSTRAINTS : []),
  ];
  const fixed = [...new Set(values)].map(
    (word): CompletionItem => ({
      kind: 'value',
      word,
      detail: word === schema?.default ? 'default' : undefined,
    }),
  );
  return [...fixed, ...namesInCloud(completionContext.stack, path)];
}

function namesInCloud({ template, tree }: Stack, path: Path): CompletionItem[] {
  const { cloud } = tree.launch;
  const list = cloud && cloudList(cloud, cloudKindAt(template, path));
  return (list ? choicesIn(list) : []).map(({ name, value, detail }) => ({
    kind: 'value',
    word: value,
    label: name,
    detail: detail || `on ${cloud?.name}`,
  }));
}

function namesFor({ stack, files }: CompletionContext, wants: ExpectedName, path: Path): CompletionItem[] {
  const { template } = stack;
  const siblings = at(template.data, ...path.slice(0, -1));
  const listed = isList(siblings) ? siblings : [];

  switch (wants.kind) {
    case 'type':
      return typesFor(stack, files);
    case 'file':
      return files.map((file) => fileItem(stack, file));
    case 'condition':
      return [...template.conditions.keys()]
        .filter((name) => path[0] !== 'conditions' || name !== path[1])
        .map((name) => ({ kind: 'condition', word: name, help: () => conditionHelp(stack, name) }));
    case 'dependency':
      return mayBeNeededBy(template, String(path[1]))
        .filter(({ name }) => !listed.includes(name))
        .map(resourceItem);
    case 'grouped': {
      const grouped = new Set(
        referencesIn(template).flatMap(({ via, name }) => (via === 'group' ? [name] : [])),
      );
      return [...template.parameters.keys()]
        .filter((name) => !grouped.has(name))
        .map((name) => parameterItem(stack, name));
    }
    case 'parameter':
      return parametersFor(stack, wants.feeds);
    case 'resource':
      return resourcesFor(stack, wants.feeds);
    case 'either':
      return [...resourcesFor(stack, wants.feeds), ...parametersFor(stack, wants.feeds)];
    case 'attribute-owner':
      return usableBy(stack, path).map(resourceItem);
    case 'attribute':
      return attributesAt(stack, path).map(({ name, type, about }) => ({
        kind: 'attribute',
        word: name,
        detail: type,
        help: about === undefined ? undefined : () => ({ title: name, about }),
      }));
    case 'parameter-key': {
      const value = stack.evaluator.resolve({ get_param: listed.slice(0, Number(path.at(-1))) });
      return Object.keys(isValueMap(value) ? value : {}).map((word) => ({ kind: 'value', word }));
    }
  }
}

function typesFor(stack: Stack, files: readonly string[]): CompletionItem[] {
  const rank = ({ word, isDeprecated }: CompletionItem): number =>
    isDeprecated ? 3 : kindOf(wordOf(word)).types.length > 0 ? 0 : wordOf(word).startsWith('OS::') ? 1 : 2;
  const builtin = Array.from(
    allTypes(),
    ([type, { status }]): CompletionItem => ({
      kind: 'type',
      word: type,
      detail: status,
      isDeprecated: status === 'deprecated',
      help: () => typeHint(type, undefined),
    }),
  );
  const mapped = stack.nesting.registry.types.filter((type) => !allTypes().has(type));
  return [
    ...mapped.map((word): CompletionItem => ({ kind: 'type', word, detail: 'mapped' })),
    ...files
      .filter((file) => isTemplateType(file) && stack.tree.textOf(file)?.includes('heat_template_version'))
      .map((file) => fileItem(stack, file)),
    ...builtin.filter(({ word }) => !isRetired(wordOf(word))).sort((a, b) => rank(a) - rank(b)),
  ];
}

/** Returns an item for a file, with the file's path relative to the template. */
function fileItem({ nesting }: Stack, file: string): CompletionItem {
  const [here, there] = [nesting.path.split('/').slice(0, -1), file.split('/')];
  const shared = there.findIndex((step, depth) => step !== here[depth]);
  return { kind: 'file', word: [...here.slice(shared).map(() => '..'), ...there.slice(shared)].join('/') };
}

/** Parameters of a fitting type come first. The rest follow, since the user may be about to change a type. */
function parametersFor(stack: Stack, feeds: FormField): CompletionItem[] {
  const { template } = stack;
  const fitting = sourcesFor(template, feeds).parameters.filter((name) => template.parameters.has(name));
  return [...new Set([...fitting, ...template.parameters.keys(), ...PSEUDO_PARAMETERS])].map((name) =>
    parameterItem(stack, name),
  );
}

function resourcesFor(stack: Stack, feeds: FormField): CompletionItem[] {
  const { resources } = sourcesFor(stack.template, feeds);
  return (resources.length > 0 ? resources : usableBy(stack, feeds.path)).map(resourceItem);
}

/** Returns the resources that can be referred to at a path without creating a dependency cycle. */
function usableBy({ template }: Stack, [section, name]: Path): Resource[] {
  return section === 'resources' ? mayBeNeededBy(template, String(name)) : [...template.resources.values()];
}

function resourceItem(resource: Resource): CompletionItem {
  return { kind: 'resource', word: resource.name, detail: resource.type, help: () => resourceHelp(resource) };
}

function parameterItem(stack: Stack, name: string): CompletionItem {
  const detail = parameterType(stack.template.parameters.get(name));
  return { kind: 'parameter', word: name, detail, help: () => parameterHelp(stack.template, name) };
}

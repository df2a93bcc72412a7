/** How each function's arguments must be written, whatever values they come to. */

import type { TemplateVersion } from '../catalog';
import { asCall, type Call, hasPlaceholder, isMergeMap, onlyEntry } from '../model';
import { at, type Data, type DataMap, isList, isMap } from '../syntax';
import { URL_PARTS, urlPartFault } from './functions/url';
import { yaqlSyntaxError } from './yaql';

/** Conditions have functions of their own. */
export type Context = 'value' | 'condition';

const CONDITION_FUNCTIONS = ['get_param', 'equals', 'not', 'and', 'or'];

export function conditionFunctions({ date }: TemplateVersion): readonly string[] {
  return date >= '2017-09-01' ? [...CONDITION_FUNCTIONS, 'yaql', 'contains'] : CONDITION_FUNCTIONS;
}

export function callIn(context: Context, data: Data | undefined, version: TemplateVersion): Call | undefined {
  if (context === 'value') return asCall(data, version);
  const entry = onlyEntry(data);
  return entry && CONDITION_FUNCTIONS.includes(entry.name) ? entry : asCall(data, version);
}

export interface FormFault {
  readonly message: string;
  /** Heat finds it only when it validates what holds the call, not already when it reads the template. */
  readonly late?: true;
}

export function formFault(call: Call, context: Context, version: TemplateVersion): FormFault | undefined {
  const { name, args } = call;
  if (version.removed.has(name))
    return { message: `${name} does not exist in version ${version.date}.`, late: true };
  if (context === 'condition' && !conditionFunctions(version).includes(name)) {
    const allowed = conditionFunctions(version).join(', ');
    return { message: `A condition cannot use ${name}. In this version it can use ${allowed}.` };
  }
  if (hasPlaceholder(args) || isMergeMap(args)) return undefined;
  const isCall = (data: Data | undefined): boolean => callIn(context, data, version) !== undefined;
  const form = FORMS.get(name)?.({
    name,
    args,
    since: (date) => version.date >= date,
    isCall,
    length: isList(args) ? args.length : -1,
    map: isMap(args) && !isCall(args) ? args : undefined,
  });
  return typeof form === 'string' ? { message: form } : form;
}

interface Written extends Call {
  /** -1 unless the arguments are a list. */
  readonly length: number;
  /** The arguments, if they are a plain map. */
  readonly map: DataMap | undefined;
  since(date: string): boolean;
  isCall(data: Data | undefined): boolean;
}

type Form = (written: Written) => string | FormFault | undefined;

const usage = (name: string, form: string): string => `Write ${name} as ${form}.`;
const late = (message: string | undefined): FormFault | undefined =>
  message === undefined ? undefined : { message, late: true };

function listOf(form: string, min: number, max: number = min): Form {
  return ({ name, length }) => (length >= min && length <= max ? undefined : usage(name, form));
}

function oneOf(...words: string[]): Form {
  return ({ name, args }) =>
    typeof args === 'string' && words.includes(args)
      ? undefined
      : `${name} takes one of ${words.join(', ')}.`;
}

const ANY = Number.POSITIVE_INFINITY;
const joinOne = listOf('[delimiter, list]', 2);
const operands = listOf('a list of two or more conditions', 2, ANY);

const replaceForm: Form = ({ name, map }) => {
  if (at(map, 'template') === undefined || at(map, 'params') === undefined)
    return usage(name, 'a map with template and params');
  const params = at(map, 'params');
  return isMap(params) || hasPlaceholder(params) ? undefined : `The params of ${name} must be a map.`;
};

const FORMS: ReadonlyMap<string, Form> = new Map(
  Object.entries<Form>({
    and: operands,
    or: operands,
    not: ({ args }) => (args === null ? 'not needs a condition.' : undefined),
    equals: listOf('[value, value]', 2),
    contains: listOf('[value, list]', 2),
    filter: listOf('[values to drop, list]', 2),
    if: (written) =>
      written.length === 2 && !written.since('2021-04-16')
        ? 'if needs a value for when its condition is false, or version 2021-04-16.'
        : listOf('[condition, value if true, value if false]', 2, 3)(written),
    get_attr: (written) =>
      written.length === 1 && !written.since('2015-10-15')
        ? 'get_attr needs the name of an attribute, or version 2015-10-15.'
        : listOf('[resource, attribute]', 1, ANY)(written),
    list_join: (written) => {
      if (written.length <= 2) return joinOne(written);
      return written.since('2015-10-15')
        ? undefined
        : 'list_join takes only one list before version 2015-10-15.';
    },
    str_replace: replaceForm,
    str_replace_strict: replaceForm,
    str_replace_vstrict: replaceForm,
    str_split: ({ name, args, map }) =>
      map || typeof args === 'string'
        ? usage(name, '[delimiter, text] or [delimiter, text, index]')
        : undefined,
    resource_facade: oneOf('metadata', 'deletion_policy', 'update_policy'),
    repeat: ({ name, map, since }) => {
      const [forEach, permutations = true] = [at(map, 'for_each'), at(map, 'permutations')];
      if (forEach === undefined || at(map, 'template') === undefined)
        return usage(name, 'a map with for_each and template');
      if (since('2017-09-01') && typeof permutations !== 'boolean')
        return 'The permutations of repeat must be written as true or false.';
      return late(isMap(forEach) ? undefined : 'The for_each of repeat must be a map.');
    },
    yaql: ({ name, map, isCall }) => {
      const expression = at(map, 'expression');
      if (
        expression === undefined ||
        Object.keys(map ?? {}).some((key) => key !== 'expression' && key !== 'data')
      )
        return usage(name, 'a map with expression and data');
      if (typeof expression === 'string')
        return late(hasPlaceholder(expression) ? undefined : yaqlSyntaxError(expression));
      return late(isCall(expression) ? undefined : 'The expression of yaql must be text.');
    },
    make_url: ({ name, map, isCall }) => {
      if (!map) return late(usage(name, 'a map of the parts of a URL'));
      const stray = Object.keys(map).find((part) => !URL_PARTS.includes(part));
      if (stray !== undefined) return late(`make_url has no part ${stray}. Use ${URL_PARTS.join(', ')}.`);
      const faults = Object.entries(map)
        .filter(
          ([part, value]) => !isCall(value) && !hasPlaceholder(value) && !(part === 'fragment' && map.query),
        )
        .map(([part, value]) => urlPartFault(part, value));
      return late(faults.find(Boolean));
    },
    'Fn::Join': joinOne,
    'Fn::Select': listOf('[index, list or map]', 2),
    'Fn::Split': listOf('[delimiter, text]', 2),
    'Fn::Replace': ({ name, args, length }) =>
      length === 2 && isMap(at(args, 0)) ? undefined : usage(name, '[map of replacements, text]'),
    'Fn::MemberListToMap': ({ name, args, length }) =>
      length === 3 && typeof at(args, 0) === 'string' && typeof at(args, 1) === 'string'
        ? undefined
        : usage(name, '[key name, value name, list]'),
    'Fn::ResourceFacade': oneOf('Metadata', 'DeletionPolicy', 'UpdatePolicy'),
  }),
);

/** The help text of each of Heat's functions, and the arguments that completion inserts for it. */
import type { FormSchema } from '../forms';
import type { Data } from '../syntax';
import { BLANK, CARET } from './placeholders';

export interface FunctionGuide {
  readonly about: string;
  /** The form of the arguments, as the help shows it. */
  readonly form: string;
  /** The arguments that completion inserts. */
  readonly skeleton: Data;
  /** The schema of the arguments, if they are named or come from a fixed set. */
  readonly takes?: FormSchema;
}

const required = (type: FormSchema['type'], about: string): FormSchema => ({ type, about, required: true });
const text = (about: string): FormSchema => ({ type: 'string', about });
const named = (fields: Record<string, FormSchema>): FormSchema => ({ type: 'map', fields });
const listed = (form: string, about: string): FunctionGuide => ({ form, about, skeleton: [CARET] });
const single = (form: string, about: string): FunctionGuide => ({ form, about, skeleton: CARET });
const choice = (allowed: readonly string[], about: string): FunctionGuide => ({
  ...single(allowed.join(' | '), about),
  takes: { type: 'string', allowed, literal: true },
});
const replacing = (about: string): FunctionGuide => ({
  about,
  form: '{template, params}',
  skeleton: { template: CARET, params: BLANK },
  takes: named({
    template: { ...required('string', 'The text in which to replace.'), editor: 'script' },
    params: required('map', 'Each key is replaced by its value, the longest key first.'),
  }),
});

const FACADE = 'A part of the resource that this template stands behind, in its parent.';

export const FUNCTIONS: ReadonlyMap<string, FunctionGuide> = new Map(
  Object.entries<FunctionGuide>({
    get_param: single('name, or [name, key or index, …]', 'The value of a parameter, or a part of it.'),
    get_resource: single('name', 'The ID of a resource. Heat creates that resource first.'),
    get_attr: listed(
      '[resource, attribute, key or index, …]',
      'An attribute of a resource, once that exists.',
    ),
    get_file: single('path', 'The content of a file, which the client sends along with the template.'),
    str_replace: replacing('A text with each key of params replaced by its value.'),
    str_replace_strict: replacing('As str_replace, but fails if a key is not in the text.'),
    str_replace_vstrict: replacing(
      'As str_replace, but fails if a key is not in the text or its value is empty.',
    ),
    list_join: listed(
      '[delimiter, list, …]',
      'The items of a list as one text, with a delimiter between them.',
    ),
    str_split: listed(
      '[delimiter, text, index?]',
      'A text cut into a list at each delimiter, or one item of that.',
    ),
    if: listed('[condition, value if true, value if false]', 'One of two values, by a condition.'),
    repeat: {
      about: 'A list with a copy of the template for each item, or for each combination of items.',
      form: '{for_each, template}',
      skeleton: { for_each: CARET, template: BLANK },
      takes: named({
        for_each: required('map', 'Each key is a placeholder, and its value the list of what replaces it.'),
        template: required('any', 'What is copied, with the placeholders replaced in its texts.'),
        permutations: {
          type: 'boolean',
          default: true,
          literal: true,
          about: 'False pairs the lists item by item, instead of making every combination.',
        },
      }),
    },
    list_concat: listed('[list, list, …]', 'Several lists as one.'),
    list_concat_unique: listed('[list, list, …]', 'Several lists as one, without repeats.'),
    map_merge: listed(
      '[map, map, …]',
      'Several maps as one. Of two equal keys the later wins, at the top level only.',
    ),
    map_replace: listed(
      '[map, {keys, values}]',
      'A map with some of its keys or values exchanged for others.',
    ),
    filter: listed('[values to drop, list]', 'A list without certain values.'),
    contains: listed('[value, list]', 'Whether a list has a value in it.'),
    digest: listed('[algorithm, text]', 'The hash of a text, in hexadecimal.'),
    make_url: {
      about: 'A URL built from its parts, with each part escaped as it needs to be.',
      form: '{scheme, host, port, path, …}',
      skeleton: { scheme: CARET, host: BLANK },
      takes: named({
        scheme: text('Such as https.'),
        host: text('A name or an address. An IPv6 address gets its brackets.'),
        port: { type: 'integer', about: 'From 1 to 65535.' },
        path: text('What follows the host.'),
        query: { type: 'map', about: 'The names and values after the question mark.' },
        fragment: text('What follows the hash sign.'),
        username: text('The user, before the host.'),
        password: text('The user’s password.'),
      }),
    },
    yaql: {
      about: 'The result of a YAQL query on some data.',
      form: '{expression, data}',
      skeleton: { expression: CARET, data: BLANK },
      takes: named({
        expression: { ...required('string', 'The query. It finds the data in $.data.'), editor: 'script' },
        data: { type: 'any', about: 'What the query works on.' },
      }),
    },
    resource_facade: choice(['metadata', 'deletion_policy', 'update_policy'], FACADE),
    equals: listed('[value, value]', 'True if two values are the same.'),
    not: single('condition', 'True if a condition is false.'),
    and: listed('[condition, condition, …]', 'True if all of the conditions are.'),
    or: listed('[condition, condition, …]', 'True if any of the conditions is.'),
    Ref: single('name', 'The ID of a resource, or the value of a parameter.'),
    'Fn::Select': listed('[index or key, list or map]', 'One item of a list, or one value of a map.'),
    'Fn::Join': listed('[delimiter, list]', 'The items of a list as one text.'),
    'Fn::Split': listed('[delimiter, text]', 'A text cut into a list at each delimiter.'),
    'Fn::Replace': listed('[map of replacements, text]', 'A text with each key replaced by its value.'),
    'Fn::Base64': single('text', 'The text as it is: Heat leaves the encoding to the service that gets it.'),
    'Fn::GetAZs': single('region', 'The names of the availability zones.'),
    'Fn::MemberListToMap': listed(
      '[key name, value name, list]',
      'A map made of .member.N.Name=value items.',
    ),
    'Fn::ResourceFacade': choice(['Metadata', 'DeletionPolicy', 'UpdatePolicy'], FACADE),
  }),
);

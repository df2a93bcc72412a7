import { NEWEST_VERSION, typeSchema } from '../catalog';
import { parameterType } from '../evaluate';
import { withMembers } from '../kinds';
import {
  onlyEntry,
  type Registry,
  type Resource,
  type ResourceDefinition,
  readCachedFile,
  referencesTo,
  type Template,
} from '../model';
import { applyChanges, at, children, type Data, isList, isMap, parse, WholeFloat } from '../syntax';
import { linksTo } from './links';
import { baseName } from './paths';
import { registryOf } from './project-index';
import { type FileRole, guessRole, type Project } from './roles';

/** A resource, or a group's member, whose type is the file in question. */
interface Caller {
  readonly template: Template;
  readonly resource: Resource;
  readonly definition: ResourceDefinition;
}

/** The initial text of a new file. `role` is needed for a file that nothing refers to yet. */
export function starterText(project: Project, path: string, role?: FileRole): string {
  const links = linksTo(project, path);
  const isNested = links.some(({ via }) => via === 'type' || via === 'resource_registry');
  if (role === 'environment') return 'parameter_defaults: {}\n';
  if (role === 'template' || isNested) return templateFor(callersOf(project, path), project);
  if (/\.(ba)?sh$/.test(path)) return path.endsWith('.sh') ? '#!/bin/sh\n' : '#!/bin/bash\n';
  return links.some(({ via }) => via === 'get_file') && /\.ya?ml$/.test(path) ? '#cloud-config\n' : '';
}

function callersOf(project: Project, path: string): Caller[] {
  const registry = registryOf(project);
  const leadsThere = (within: Registry, type: string, name: string, from: string): boolean => {
    const found = within.resolve(type, name, from);
    return found.kind === 'template' && found.file === path;
  };
  const names = [baseName(path), ...registry.types.filter((type) => leadsThere(registry, type, '', ''))];
  return [...project.files].flatMap(([from, text]) => {
    const mayCall = from === project.root || names.some((name) => text.includes(name));
    const reading = mayCall && guessRole(from, text) === 'template' ? readCachedFile(text) : undefined;
    if (reading?.status !== 'template') return [];
    const { template } = reading;
    return [...template.resources.values()].flatMap((resource) =>
      withMembers(resource)
        .filter(({ type }) => type && leadsThere(registry, type, resource.name, from))
        .map((definition) => ({ template, resource, definition })),
    );
  });
}

/** A template that takes all that its callers pass, and has every output that they read. */
function templateFor(callers: readonly Caller[], { files, root }: Project): string {
  const rootReading = readCachedFile(files.get(root) ?? '');
  const model =
    callers[0]?.template ?? (rootReading.status === 'template' ? rootReading.template : undefined);
  const outputs = callers.flatMap(outputsReadBy).map((name): [string, Data] => [name, { value: '' }]);
  return [
    `heat_template_version: ${(model?.version ?? NEWEST_VERSION).date}\n`,
    sectionText('parameters', parametersFor(callers)),
    'resources: {}\n',
    sectionText('outputs', outputs),
  ]
    .filter(Boolean)
    .join('\n');
}

function sectionText(name: string, entries: readonly [string, Data][]): string {
  const blank = parse(`${name}:\n`);
  if (!blank.ok || entries.length === 0) return '';
  const written = applyChanges(blank.document, [
    { op: 'set', path: [name], value: Object.fromEntries(entries) },
  ]);
  return written.ok ? written.document.text : '';
}

/** A parameter that some caller leaves out gets a default. */
function parametersFor(callers: readonly Caller[]): [string, Data][] {
  const passed = callers.map(({ definition }) => at(definition.body, 'properties'));
  const names = new Set(passed.flatMap((each) => children(each).map(([key]) => String(key))));
  return Array.from(names, (name): [string, Data] => {
    const [type = 'string'] = callers.flatMap(
      ({ template }, index) => typeFor(at(passed[index], name), template) ?? [],
    );
    const isOptional = passed.some((each) => at(each, name) === undefined);
    return [name, isOptional ? { type, default: EMPTY_VALUES[type] ?? '' } : { type }];
  });
}

const EMPTY_VALUES: Readonly<Record<string, Data>> = {
  number: 0,
  boolean: false,
  json: {},
  comma_delimited_list: [],
};

const MAKES_COLLECTION = /^(map_|list_concat|repeat$|filter$|str_split$)/;

/** Infers a parameter type from a passed value, or returns undefined if the value does not show it. */
function typeFor(value: Data | undefined, template: Template): string | undefined {
  const call = onlyEntry(value);
  if (call && template.version.functions.has(call.name)) {
    if (call.name === 'get_param' && typeof call.args === 'string')
      return parameterType(template.parameters.get(call.args) ?? null);
    if (call.name === 'if') return typeFor(at(call.args, 1), template);
    const picksOne = call.name === 'str_split' && at(call.args, 2) !== undefined;
    return MAKES_COLLECTION.test(call.name) && !picksOne ? 'json' : undefined;
  }
  // A comma_delimited_list would split its items at commas, and refuse numbers.
  if (isList(value) || isMap(value)) return 'json';
  if (typeof value === 'boolean') return 'boolean';
  return typeof value === 'number' || value instanceof WholeFloat ? 'number' : undefined;
}

/** The attributes of a group whose next argument names an attribute of its members. */
const MEMBER_ATTRIBUTE_KEYS = ['attributes', 'outputs', 'outputs_list'];

function outputsReadBy({ template, resource, definition }: Caller): string[] {
  const isMember = definition.path.length > resource.path.length;
  const ownAttributes = isMember ? (typeSchema(resource.type)?.attributes ?? {}) : {};
  return referencesTo(template, 'resources', resource.name).flatMap(({ via, path }) => {
    const [first, second] = [1, 2].map((index) => at(template.data, ...path, via, index));
    if (via !== 'get_attr' || typeof first !== 'string' || first === 'show') return [];
    let name: Data | undefined = Object.hasOwn(ownAttributes, first) ? undefined : first;
    if (isMember && MEMBER_ATTRIBUTE_KEYS.includes(first)) name = second;
    // For a member `resource.0.NAME` is an output; otherwise it reaches past the outputs, to a resource.
    if (first.startsWith('resource.')) name = isMember ? (first.split('.')[2] ?? second) : undefined;
    return typeof name === 'string' ? name : [];
  });
}

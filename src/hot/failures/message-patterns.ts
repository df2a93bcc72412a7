/** Locates those of Heat's messages that have no path, but name something that can be found in a template. */
import { withMembers } from '../kinds';
import { referencesIn, type Template } from '../model';
import { at, children, type Path, startsWith } from '../syntax';
import { followPrintedPath, leadingName } from './location';

type PathFinder = (template: Template, ...named: string[]) => Path | undefined;

const existing = ({ data }: Template, ...path: Path): Path | undefined =>
  at(data, ...path) === undefined ? undefined : path;

const parameter: PathFinder = (template, name = '') =>
  existing(template, 'parameters', name) ??
  referencesIn(template).find((one) => one.to === 'parameters' && one.name === name)?.path;

const resource: PathFinder = (template, name = '') => existing(template, 'resources', name);

const inSection =
  (section: 'outputs' | 'conditions'): PathFinder =>
  (template, text = '') => {
    const steps = followPrintedPath(at(template.data, section), text);
    return steps.length > 0 ? [section, ...steps] : undefined;
  };

/** Finds the first entry of a section that has the key and, if one is given, the value. */
function withKey({ data }: Template, section: string, key: string, value?: string): Path | undefined {
  const [name] =
    children(at(data, section)).find(([, body]) =>
      value === undefined ? at(body, key) !== undefined : at(body, key) === value,
    ) ?? [];
  return name === undefined ? undefined : [section, name, key];
}

const FINDERS: readonly (readonly [RegExp, PathFinder])[] = [
  [
    /specified reference "(.+?)" \(in (.+?)\) is incorrect/,
    (template, name, within = '') => {
      const owner = leadingName(within, template.resources.keys());
      const body = owner === undefined ? undefined : template.resources.get(owner)?.body;
      const prefix =
        owner === undefined
          ? []
          : ['resources', owner, ...followPrintedPath(body, within.slice(owner.length))];
      const reference = referencesIn(template).find(
        (one) => one.to === 'resources' && one.name === name && startsWith(one.path, prefix),
      );
      return reference?.namePath ?? (owner === undefined ? undefined : prefix);
    },
  ],
  [/(?<![\w.])outputs(\..+)/, inSection('outputs')],
  [/(?<![\w.])conditions(\..+)/, inSection('conditions')],
  [
    /parameter_groups\.(.+?): (?:.*?parameter (\S+))?/,
    ({ data }, label, name) => {
      const [index, group] =
        children(at(data, 'parameter_groups')).find(([, one]) => at(one, 'label') === label) ?? [];
      const [item] = children(at(group, 'parameters')).find(([, one]) => one === name) ?? [];
      return [
        'parameter_groups',
        ...(index === undefined ? [] : [index]),
        ...(item === undefined ? [] : ['parameters', item]),
      ];
    },
  ],
  [
    /Invalid key '(.+?)' for parameter \((.+?)\)/,
    (template, key = '', name = '') => existing(template, 'parameters', name, key),
  ],
  [
    /Parameter '(.+?)' is invalid: Invalid default/,
    (template, name = '') => existing(template, 'parameters', name, 'default'),
  ],
  [/Parameter '(.+?)' is invalid/, parameter],
  [/[Pp]arameter \((.+?)\)/, parameter],
  [/(?:for parameter: |parameters are immutable and may not be updated: )([^\s,]+)/, parameter],
  [/Invalid type \((.+?)\)/, (template, type) => withKey(template, 'parameters', 'type', type)],
  [
    /Resource Type \((.+?)\) could not be found/,
    (template, type) => {
      const found = [...template.resources.values()].flatMap(withMembers).find((one) => one.type === type);
      return found && [...found.path, 'type'];
    },
  ],
  [
    /"(.{1,255}?)" is not a valid keyword inside a resource/,
    (template, key = '') => withKey(template, 'resources', key),
  ],
  [/template section is invalid: (\S+)/, (template, section = '') => existing(template, section)],
  [/"heat_template_version: /, (template) => existing(template, 'heat_template_version')],
  [/Circular Dependency Found: .*?"(.+?)"/, resource],
  [/Duplicate names \{'(.+?)'/, resource],
  [/for instance (\S+?)\.?$/m, resource],
];

export function pathMentioned(template: Template, message: string): Path | undefined {
  for (const [pattern, find] of FINDERS) {
    const [whole, ...named] = pattern.exec(message) ?? [];
    const path = whole === undefined ? undefined : find(template, ...named);
    if (path) return path;
  }
  return undefined;
}

/** Finds the reference to a file that the client could not read, by the end of the URL in the message. */
export function fileMentioned({ data }: Template, message: string): Path | undefined {
  const [, url] =
    /Could not fetch (?:contents for|remote template) "?([^\s"]+?)"?:?(?:\s|$)/.exec(message) ?? [];
  const search = (part: typeof data, path: Path): Path | undefined => {
    const isName = typeof part === 'string' && ['get_file', 'type'].includes(String(path.at(-1)));
    if (isName) return `/${url}`.endsWith(`/${part.replace(/^(\.\.?\/)+/, '')}`) ? path : undefined;
    return children(part).reduce<Path | undefined>(
      (found, [step, child]) => found ?? search(child, [...path, step]),
      undefined,
    );
  };
  return url === undefined ? undefined : search(data, []);
}

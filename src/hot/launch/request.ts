import { toLf } from '../files';
import { fileUrl, isUrl, resolveFile } from '../model';
import { build, hasDirectives, type Stopped } from '../preprocess';
import type { Mention, Project } from '../project';
import {
  at,
  children,
  type Data,
  type DataMap,
  equal,
  isMap,
  isScalar,
  lineNumberOf,
  parse,
  renderFlow,
  scalarText,
  USUAL_HABITS,
  WholeFloat,
  withValue,
} from '../syntax';
import type { StackContent } from './content';
import { dataIn, type Naming, namesIn, picked, renamed, yamlOf } from './texts';

/** A file that `get_file` names is sent as it is given, so give it with the line ends that it has on disk. */
export interface LaunchInput extends Project {
  /** What the user has typed. It wins over the environments. */
  readonly parameters?: DataMap | undefined;
  /** The text for each of heatit's `@param`. */
  readonly placeholders?: Readonly<Record<string, string>> | undefined;
}

export interface Launchable {
  readonly ok: true;
  readonly content: StackContent;
}

/** What `openstack stack create` would send: only the files that are reached, each under a URL. */
export function requestFor(input: LaunchInput): Launchable | Stopped {
  const { root, environments, parameters = {} } = input;
  const roles = new Map<string, Naming>([[root, 'template']]);
  for (const path of environments) roles.set(path, 'environment');
  const sent = new Map<string, string>();
  const named = new Set(environments);

  // A Map's iterator also visits what is added on the way.
  for (const [path, role] of roles) {
    const source = plainText(input, path, role);
    if (typeof source !== 'string') return source;
    const targetOf = ({ base = path, written }: Mention): string => resolveFile(base, written);
    for (const mention of namesIn(source, role)) {
      const target = targetOf(mention);
      const isNested = mention.via !== 'get_file';
      // Heat downloads a template itself, but no other file.
      if (isNested && isUrl(target) && !input.files.has(target)) continue;
      if (!input.files.has(target)) return missing(input, path, mention, target);
      named.add(target);
      if (isNested && !roles.has(target)) roles.set(target, 'template');
    }
    const text = role === 'environment' ? withoutValuesOf(parameters, source) : source;
    sent.set(
      path,
      renamed(text, role, (mention) => fileUrl(targetOf(mention))),
    );
  }

  const files = [...named].map((path) => [fileUrl(path), sent.get(path) ?? input.files.get(path)]);
  const values = Object.entries(parameters).map(([name, value]) => [name, forJson(value)]);
  return {
    ok: true,
    content: {
      template: sent.get(root) ?? '',
      files: Object.fromEntries(files),
      environments: environments.map(fileUrl),
      parameters: Object.fromEntries(values),
    },
  };
}

/** A file as YAML, with a preprocessor's directives carried out. */
function plainText({ files, placeholders }: LaunchInput, path: string, role: Naming): string | Stopped {
  const stored = files.get(path);
  if (stored === undefined) return { ok: false, reason: `${path} is not in the workspace.`, file: path };
  const text = toLf(stored);
  if (role === 'template' && hasDirectives(text)) {
    const readFile = (other: string): string | undefined => files.get(other);
    const built = build(text, { path, readFile, paths: [...files.keys()], values: placeholders });
    return built.ok ? built.text : built;
  }
  const parsed = parse(text);
  if (parsed.ok) return text;
  const { message, start } = parsed.fault;
  return {
    ok: false,
    reason: `${path} is not valid YAML. ${message}`,
    file: path,
    line: lineNumberOf(text, start),
  };
}

function missing({ files }: Project, file: string, { written, start }: Mention, target: string): Stopped {
  const remedy = isUrl(target) ? 'has not been fetched' : 'is not in the workspace';
  const text = toLf(files.get(file) ?? '');
  // The offset is one in the built text, if there were directives.
  const offset = hasDirectives(text) ? text.indexOf(written) : start;
  const line = offset < 0 ? undefined : lineNumberOf(text, offset);
  return { ok: false, reason: `${file} names ${target}, which ${remedy}.`, file, line };
}

/** Heat lets an environment file override the request's own values, so it must not set those that were typed. */
function withoutValuesOf(typed: DataMap, environment: string): string {
  const data = dataIn(environment);
  const values = at(data, 'parameters');
  if (!isMap(values)) return environment;
  const others = picked(values, (name) => !Object.hasOwn(typed, name));
  return equal(others, values) ? environment : yamlOf(withValue(data, ['parameters'], others));
}

/** JavaScript's JSON loses `1.0` and long integers. Heat takes such a value as text, too. */
function forJson(value: Data): unknown {
  if (survivesJson(value)) return value;
  return isScalar(value) ? scalarText(value) : renderFlow(value, { ...USUAL_HABITS, json: true });
}

function survivesJson(value: Data): boolean {
  if (typeof value === 'bigint' || value instanceof WholeFloat) return false;
  return children(value).every(([, child]) => survivesJson(child));
}

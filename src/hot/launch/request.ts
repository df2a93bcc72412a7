import { pythonJson } from '../evaluate';
import { type FileForms, sentText, toLf } from '../files';
import { fileUrl, isUrl, resolveFile, templateDataIn, trimmedByClient, withFileUrls } from '../model';
import { type BuildFailure, build, hasDirectives } from '../preprocess';
import type { FileMention, Project } from '../project';
import {
  children,
  type Data,
  type DataMap,
  isScalar,
  lineNumberOf,
  parse,
  renderFlow,
  scalarText,
  USUAL_HABITS,
  WholeFloat,
} from '../syntax';
import type { StackContent } from './content';
import { namesIn, type ReferringRole, withoutParameters, withRenamedFiles } from './texts';

export interface LaunchInput extends Project {
  /** How the files are saved, since one that `get_file` names is sent byte for byte. */
  readonly forms?: FileForms | undefined;
  /** The values that the user has typed, which override the environments. */
  readonly parameters?: DataMap | undefined;
  /** The text for each of heatit's `@param`. */
  readonly placeholders?: Readonly<Record<string, string>> | undefined;
}

export interface PreparedRequest {
  readonly ok: true;
  readonly content: StackContent;
}

/** How a file is used. Heat parses a template or an environment, while `content` is what `get_file` yields. */
type Use = ReferringRole | 'content';

/** A file as it is sent, and the files that it names. */
interface Prepared {
  readonly ok: true;
  readonly text: string;
  readonly mentions: readonly FileMention[];
}

/** Builds what `openstack stack create` would send: only the reachable files, each with a URL as its key. */
export function requestFor(input: LaunchInput): PreparedRequest | BuildFailure {
  const { root, environments, parameters = {} } = input;
  const sent: Record<Use, Map<string, string>> = {
    template: new Map(),
    environment: new Map(),
    content: new Map(),
  };
  const nested = new Set<string>();
  const queue: [string, Use][] = [
    [root, 'template'],
    ...environments.map((path): [string, Use] => [path, 'environment']),
  ];

  // The loop also visits the entries that it appends to the queue.
  for (const [path, use] of queue) {
    if (sent[use].has(path)) continue;
    const prepared = use === 'content' ? prepareContent(input, path) : prepareYaml(input, path, use);
    if (!prepared.ok) return prepared;
    sent[use].set(path, prepared.text);
    for (const mention of prepared.mentions) {
      const target = targetOf(mention, path);
      const isNested = mention.via !== 'get_file';
      // Heat downloads a template itself, but no other file.
      if (isNested && isUrl(target) && !input.files.has(target)) continue;
      if (!input.files.has(target)) return missing(input, path, mention, target);
      if (isNested) nested.add(target);
      queue.push([target, isNested ? 'template' : 'content']);
    }
  }

  // An environment is rewritten before it is sent, which must not change what `get_file` reads from the same file.
  const environmentKey = (path: string): string =>
    fileUrl(path) + (sent.content.has(path) ? '#environment' : '');
  const files = [
    ...Array.from(sent.environment, ([path, text]) => [environmentKey(path), text]),
    ...Array.from(nested, (path) => [fileUrl(path), sent.template.get(path)]),
    ...Array.from(sent.content, ([path, text]) => [fileUrl(path), text]),
  ];
  const values = Object.entries(parameters).map(([name, value]) => [name, forJson(value)]);
  return {
    ok: true,
    content: {
      template: sent.template.get(root) ?? '',
      files: Object.fromEntries(files),
      environments: environments.map(environmentKey),
      parameters: Object.fromEntries(values),
    },
  };
}

function targetOf({ base, written }: FileMention, from: string): string {
  return resolveFile(base ?? from, written);
}

/** The client sends JSON, but YAML with the same data keeps its comments for whoever opens the stack later. */
function prepareYaml(input: LaunchInput, path: string, role: ReferringRole): Prepared | BuildFailure {
  const source = plainText(input, path, role);
  if (typeof source !== 'string') return source;
  // Heat lets an environment file override the request's own values, so it must not set those that were typed.
  const text =
    role === 'environment' ? withoutParameters(source, Object.keys(input.parameters ?? {})) : trimmed(source);
  return {
    ok: true,
    text: withRenamedFiles(text, role, (mention) => fileUrl(targetOf(mention, path))),
    mentions: namesIn(source, role),
  };
}

function trimmed(template: string): string {
  const parsed = parse(template);
  return parsed.ok ? trimmedByClient(parsed.document) : template;
}

/** The client sends a file that is itself a template as JSON, with the files that it names. */
function prepareContent({ files, forms }: LaunchInput, path: string): Prepared {
  const content = sentText(path, files.get(path) ?? '', forms);
  const data = templateDataIn(content);
  if (data === undefined) return { ok: true, text: content, mentions: [] };
  const text = pythonJson(withFileUrls(data, path), 'as written');
  return { ok: true, text, mentions: namesIn(toLf(content), 'template') };
}

/** Returns a file as valid YAML, after expanding any preprocessor directives. */
function plainText(
  { files, placeholders }: LaunchInput,
  path: string,
  role: ReferringRole,
): string | BuildFailure {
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

function missing(
  { files }: Project,
  file: string,
  { written, start }: FileMention,
  target: string,
): BuildFailure {
  const remedy = isUrl(target) ? 'has not been fetched' : 'is not in the workspace';
  const text = toLf(files.get(file) ?? '');
  // If there were directives, `start` is an offset in the built text rather than in the file.
  const offset = hasDirectives(text) ? text.indexOf(written) : start;
  const line = offset < 0 ? undefined : lineNumberOf(text, offset);
  return { ok: false, reason: `${file} names ${target}, which ${remedy}.`, file, line };
}

/** JavaScript's JSON loses `1.0` and long integers, so such values are sent as text, which Heat accepts too. */
export function forJson(value: Data): unknown {
  if (survivesJson(value)) return value;
  return isScalar(value) ? scalarText(value) : renderFlow(value, { ...USUAL_HABITS, json: true });
}

function survivesJson(value: Data): boolean {
  if (typeof value === 'bigint' || value instanceof WholeFloat) return false;
  return children(value).every(([, child]) => survivesJson(child));
}

/**
 * Hotplate as a library: text in, plain data out. It does no IO, and bad templates never make it throw.
 *
 * Every export is a promise to users. So that the model behind it stays free to change, the types are
 * declared here in full, and this file's declarations are the only ones in the package.
 */
import { check } from './check';
import {
  connectByName,
  edit as editText,
  type Intent,
  removeByName,
  renameByName,
  setValue,
  unsetValue,
} from './edits';
import { formOf, toLf, withOriginalLineEnds } from './files';
import { inspect as inspectTemplate } from './inspect';
import { inspectBuilt } from './inspect-built';
import { read, readTemplate } from './model';
import { cleanPaste } from './paste';
import type { Launch as ModelLaunch } from './stack';
import { type Data, isList, isMap, WholeFloat } from './syntax';

/** JSON, and `bigint` for an integer that a number cannot hold. */
export type Value =
  null | boolean | number | bigint | string | readonly Value[] | { readonly [key: string]: Value };

/** What `openstack stack create` is given beside the template. Paths use forward slashes. */
export interface Launch {
  /** The template's own path, from which it names other files. */
  readonly path?: string | undefined;
  /** As `-P` gives them. They win over an environment's `parameter_defaults`, but lose to its `parameters`. */
  readonly parameters?: Readonly<Record<string, Value>> | undefined;
  /** The paths of environment files, in order. */
  readonly environments?: readonly string[] | undefined;
  /** The text of an environment, a nested template or a `get_file` target; undefined if there is none. */
  readonly readFile?: ((path: string) => string | undefined) | undefined;
}

export interface Diagnostic {
  /** The rule's id, which does not change between releases. */
  readonly rule: string;
  /** Heat refuses an error. It accepts a warning, which will not do what was meant. A hint is tidiness. */
  readonly severity: 'error' | 'warning' | 'hint';
  readonly message: string;
  /** Counted from 1. */
  readonly line: number;
  /** Counted from 1. */
  readonly column: number;
  /** The resource that it is in. */
  readonly resource?: string | undefined;
}

/** What a template comes to before anything is created. A value that is not known by then is left out. */
export interface Inspection {
  readonly parameters: Readonly<Record<string, Value>>;
  readonly conditions: Readonly<Record<string, Value>>;
  readonly resources: Readonly<Record<string, { readonly type: Value; readonly enabled: boolean }>>;
  /** `from` names `to`. */
  readonly dependencies: readonly (readonly [from: string, to: string])[];
  /** Further waits that Heat's types add. */
  readonly implicit: readonly (readonly [from: string, to: string])[];
  /** By resource, with functions resolved. */
  readonly properties: Readonly<Record<string, Value>>;
  readonly outputs: Readonly<Record<string, Value>>;
  /** With `deep`: everything that would be created, by its path through nested stacks and groups (`web/0/server`). */
  readonly built?: Readonly<Record<string, Readonly<Record<string, Value>>>>;
  /** With `deep`: the parts of the stack that could not be looked into, so that it may build more than `built` has. */
  readonly gaps?: readonly Gap[];
}

export interface Gap {
  readonly path: string;
  readonly message: string;
  readonly file: string;
  readonly line: number;
}

export interface InspectOptions {
  /** Give the values of hidden parameters, and what is built from them, rather than `******`. */
  readonly showHidden?: boolean | undefined;
  /** Add `built` and `gaps`. */
  readonly deep?: boolean | undefined;
}

/** A bare name is looked for among resources, parameters, conditions and outputs, in that order. */
export type Edit =
  /** Missing parents are created. */
  | { readonly action: 'set'; readonly path: readonly (string | number)[]; readonly value: Value }
  | { readonly action: 'unset'; readonly path: readonly (string | number)[] }
  /** References follow. */
  | { readonly action: 'rename'; readonly from: string; readonly to: string }
  /** References that can simply go are removed too. */
  | { readonly action: 'remove'; readonly name: string }
  /** As a wire on the canvas does, adding a port or an attachment if one is needed. */
  | { readonly action: 'connect'; readonly from: string; readonly to: string };

export type Edited =
  | { readonly ok: true; readonly text: string; readonly summary: string }
  | { readonly ok: false; readonly reason: string; readonly line?: number | undefined };

export interface Cleaned {
  readonly text: string;
  /** What was taken out, in words. Empty if nothing was, and the text is then as it came. */
  readonly removed: readonly string[];
}

/** What Heat would refuse, and what it would accept but should not. */
export function lint(text: string, launch: Launch = {}): Diagnostic[] {
  return check(toLf(text), modelLaunch(launch)).map(
    ({ rule, severity, message, line, column, resource }) => ({
      rule,
      severity,
      message,
      line,
      column,
      resource,
    }),
  );
}

/** Values, conditions and dependencies. A text that is no template has none; `lint` says why. */
export function inspect(text: string, launch: Launch = {}, options: InspectOptions = {}): Inspection {
  const source = toLf(text);
  const reading = read(source);
  const template = reading.status === 'template' ? reading.template : readTemplate({});
  const found = inspectTemplate(template, modelLaunch(launch), options);
  const deep = options.deep ? inspectBuilt(template, source, modelLaunch(launch), options) : undefined;
  return {
    parameters: mapValues(found.parameters, plain),
    conditions: mapValues(found.conditions, plain),
    resources: mapValues(found.resources, ({ type, enabled }) => ({ type: plain(type), enabled })),
    dependencies: found.dependencies,
    implicit: found.implicit,
    properties: mapValues(found.properties, plain),
    outputs: mapValues(found.outputs, plain),
    ...(deep && { built: mapValues(deep.built, (fields) => mapValues(fields, plain)), gaps: deep.gaps }),
  };
}

/** Makes one change and keeps every other character, line ends and BOM included; or refuses, with a reason. */
export function edit(text: string, change: Edit): Edited {
  const result = editText(toLf(text), intentFor(change));
  return result.ok
    ? { ok: true, text: withOriginalLineEnds(result.text, formOf(text)), summary: result.label }
    : result;
}

/** The template inside a messy paste: a gutter, a Markdown fence, quoted mail, a heredoc or a diff. */
export function clean(text: string): Cleaned {
  const cleaned = cleanPaste(toLf(text));
  return { text: cleaned.removed.length > 0 ? cleaned.text : text, removed: cleaned.removed };
}

function modelLaunch({ parameters, ...launch }: Launch): ModelLaunch {
  return { ...launch, clientParameters: parameters };
}

function intentFor(change: Edit): Intent {
  switch (change.action) {
    case 'set':
      return setValue(change.path, change.value);
    case 'unset':
      return unsetValue(change.path);
    case 'rename':
      return renameByName(change.from, change.to);
    case 'remove':
      return removeByName(change.name);
    case 'connect':
      return connectByName(change.from, change.to);
    default:
      throw new TypeError('The action of an edit must be set, unset, rename, remove or connect.');
  }
}

/** A copy, since the model keeps what it has read and a caller may change what it gets. */
function plain(data: Data): Value {
  if (data instanceof WholeFloat) return data.value;
  if (isList(data)) return data.map(plain);
  return isMap(data) ? mapValues(data, plain) : data;
}

function mapValues<From, To>(
  map: Readonly<Record<string, From>>,
  convert: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, convert(value)]));
}

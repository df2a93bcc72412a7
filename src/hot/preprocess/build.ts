import { read } from '../model';
import { type Data, type Document, isMap, memberAt, type Path, parse } from '../syntax';
import { joined } from '../words';
import { type SourceFiles, withOwnSource } from './find-file';
import { type Expansion, expand, hasHeatitDirectives, spanAt } from './heatit';
import { MERGE_DIRECTIVE, merge } from './merge';
import {
  BuildError,
  type BuildFailure,
  type BuildLocation,
  type BuildMessage,
  buildFailure,
} from './messages';
import type { Scale } from './scale-groups';

export interface BuildOptions extends SourceFiles {
  /** The text for each `@param`. */
  readonly values?: Readonly<Record<string, string>> | undefined;
  readonly scales?: readonly Scale[] | undefined;
}

export interface BuildResult {
  readonly ok: true;
  readonly text: string;
  readonly data: Data;
  readonly warnings: readonly BuildMessage[];
}

/** Whether a text seems to be written for a preprocessor. It is not parsed, so a comment can match too. */
export function hasDirectives(text: string): boolean {
  return hasHeatitDirectives(text) || /FileInclude|Merge::Map/.test(text);
}

/** Builds the plain template from a source with LF line ends. One without directives is left unchanged. */
export function build(source: string, options: BuildOptions = {}): BuildResult | BuildFailure {
  const { path: file = '', values = {}, scales = [] } = options;
  const expansion = expand(source, options, values);
  const [fault = missingValues(expansion, values)] = expansion.faults;
  if (fault) return buildFailure(fault);

  const { text } = expansion;
  const locationOf = (offset: number | undefined): BuildLocation => {
    const span = offset === undefined ? undefined : spanAt(expansion, offset);
    return { file: span?.file ?? file, line: span?.line };
  };
  const parsed = parse(text);
  if (!parsed.ok) {
    const when = text === source ? '' : 'With its directives replaced, this is not valid YAML. ';
    return buildFailure({ message: when + parsed.fault.message, ...locationOf(parsed.fault.start) });
  }
  const { document } = parsed;
  if (!isMap(document.root.data)) {
    const reading = read(text);
    return buildFailure({
      message: 'message' in reading ? reading.message : 'There is nothing to build.',
      file,
    });
  }

  const warnings: BuildMessage[] = expansion.warnings.map(({ message, file, line }) => ({
    message,
    file,
    line,
  }));
  if (scales.length === 0 && !MERGE_DIRECTIVE.test(text))
    return { ok: true, text, data: document.root.data, warnings };
  const messageAt = ({ message, path }: { message: string; path: Path }): BuildMessage => ({
    message,
    ...locationOf(offsetOf(document, path)),
  });
  try {
    const merged = merge(document, withOwnSource(source, options), scales);
    return { ok: true, ...merged, warnings: [...warnings, ...merged.warnings.map(messageAt)] };
  } catch (error) {
    if (error instanceof BuildError) return buildFailure(messageAt(error));
    throw error;
  }
}

function missingValues(
  expansion: Expansion,
  values: Readonly<Record<string, string>>,
): BuildMessage | undefined {
  const missing = [...expansion.placeholders].filter(([name]) => !Object.hasOwn(values, name));
  const first = missing[0]?.[1];
  if (!first) return undefined;
  const names = joined(missing.map(([name]) => `@param:${name}`));
  // The likeliest cause is a name that heatit ends early, and a failed build shows no separate warnings.
  const hints = new Set(expansion.warnings.map(({ message }) => message));
  const message = [`${names} ${missing.length > 1 ? 'have' : 'has'} no value.`, ...hints].join(' ');
  return { message, file: first.file, line: first.line };
}

/** Returns the offset of the longest prefix of a path that the document has. */
function offsetOf({ root }: Document, path: Path): number | undefined {
  for (let length = path.length; length > 0; length--) {
    const member = memberAt(root, path.slice(0, length));
    if (member) return member.start;
  }
  return undefined;
}

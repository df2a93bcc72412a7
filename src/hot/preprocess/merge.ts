import {
  applyChanges,
  at,
  changeData,
  children,
  type Data,
  type Document,
  equal,
  habitsOf,
  type Path,
  parse,
  renderAlone,
} from '../syntax';
import type { SourceFiles } from './find-file';
import { includeChanges } from './includes';
import { BuildError } from './messages';
import { Scaler } from './scale';
import { type Scale, ScalingScope, scaleFault } from './scale-groups';
import { scaledText } from './scaled-text';

export interface MergeResult {
  readonly text: string;
  readonly data: Data;
  readonly warnings: readonly { readonly message: string; readonly path: Path }[];
}

export const MERGE_DIRECTIVE = /FileInclude|Merge::Map|__include__|OpenStack::Role/;

const REWRITTEN =
  'The source’s anchors or layout could not be carried over, so the result is written afresh, without comments.';

/**
 * Does what tripleo-heat-merge does with one input: includes files, then scales, then turns each `Merge::Map`
 * into a list.
 */
export function merge(document: Document, sources: SourceFiles, scales: readonly Scale[]): MergeResult {
  const [fault] = scales.flatMap((scale) => scaleFault(scale) ?? []);
  if (fault) throw new BuildError(fault, []);
  const scope = ScalingScope.of(scales);
  const changes = includeChanges(document, sources);
  const included = changes.reduce(changeData, document.root.data);
  const scaler = new Scaler();
  const data = scaler.scale(included, scope);

  const spliced = findKey(included, '__include__');
  if (spliced)
    throw new BuildError('__include__ is not supported. Use a FileInclude for each resource.', spliced);
  const role = findKey(included, 'OpenStack::Role');
  const warnings = scales
    .flatMap((scale) => noEffectWarnings(scale, scaler.matchedGroups))
    .map((message) => ({ message, path: [] as Path }));
  if (role)
    warnings.push({
      message: 'Merging by OpenStack::Role is not supported, so it is left as it is.',
      path: role,
    });

  const edited = applyChanges(document, changes);
  const parsed = edited.ok ? parse(scaledText(edited.document, scope)) : undefined;
  if (parsed?.ok && equal(parsed.document.root.data, data))
    return { text: parsed.document.text, data, warnings };
  return {
    text: renderAlone(data, habitsOf(document)),
    data,
    warnings: [...warnings, { message: REWRITTEN, path: [] }],
  };
}

/** Returns warnings for the parts of a scale that have no effect, which are probably mistakes. */
function noEffectWarnings({ name, count, skipped }: Scale, matchedGroups: ReadonlySet<string>): string[] {
  if (!matchedGroups.has(name)) return [`Nothing starts with ${name}0, so scaling ${name} changes nothing.`];
  return skipped
    .filter((index) => index >= count)
    .map((index) => `${name} has no index ${index} to skip: its indexes are below ${count}.`);
}

function findKey(data: Data, key: string): Path | undefined {
  if (at(data, key) !== undefined) return [key];
  for (const [step, child] of children(data)) {
    const rest = findKey(child, key);
    if (rest) return [step, ...rest];
  }
  return undefined;
}

/** For rules that look at what the whole stack builds, whose causes may lie in other files. */
import { ANY_MEMBER } from '../../evaluate';
import { readCachedFile } from '../../model';
import { type NetworkModel, networkOf, type Source, WHILE_TYPING } from '../../network';
import { abridged } from '../../words';
import type { RuleContext } from '../context';
import type { Finding, RuleInfo } from '../rule';
import { locateFinding, toDiagnostics } from '../to-diagnostics';

export function networkIn({ top }: RuleContext): NetworkModel {
  return networkOf(top, WHILE_TYPING);
}

/** Equal for sources that are the same place in the same file. */
export function placeKey({ file, path }: Pick<Source, 'file' | 'path'>): string {
  return JSON.stringify([file, path]);
}

/** Lists some servers, with like members once. */
export function namesOf(things: readonly { readonly typicalKey: string }[]): string {
  return abridged([...new Set(things.map(({ typicalKey }) => typicalKey))]);
}

/**
 * Places a finding about a place in the model. One in a nested file is shown at the resource that leads there, unless
 * a comment in that file silences it. One in a file that this template does not nest is left to that file.
 */
export function findingAt(
  { stack }: RuleContext,
  rule: RuleInfo,
  source: Source,
  finding: Omit<Finding, 'path'>,
): Finding[] {
  const { owner, path: ownFile } = stack.nesting;
  const { file, path, resource } = source;
  const holder = resource[owner.length];
  if (
    holder === undefined ||
    !owner.every((name, depth) => [name, ANY_MEMBER].includes(resource[depth] ?? ''))
  )
    return [];
  if (file === ownFile && path[1] === holder) return [{ ...finding, path }];

  const reading = readCachedFile(stack.tree.textOf(file) ?? '', file);
  if (reading.status !== 'template') return [];
  const { document } = reading;
  return toDiagnostics(document.text, [locateFinding(document, rule, { ...finding, path })]).map(
    ({ line }) => ({
      severity: finding.severity,
      message: `In ${file}:${line}: ${finding.message}`,
      path: stack.resource(holder)?.sourceOf('type') ?? ['resources', holder],
      origin: { file, line },
    }),
  );
}

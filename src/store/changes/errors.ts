import type { State } from '../state';

/** The errors of the file on show, if the stack uses it. Heat refuses an update with any, whatever else changes. */
export function errorsOnShow({ workspace: { active, root, environments }, shown }: State): string[] {
  const analysis = shown.drawing?.analysis;
  const isUsed = active === root || analysis?.via?.root === root || environments.includes(active);
  return (isUsed ? (analysis?.diagnostics ?? []) : []).flatMap(({ severity, line, message }) =>
    severity === 'error' ? `${active}:${line}: ${message}` : [],
  );
}

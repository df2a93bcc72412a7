import { changedIn, type Impact } from '../../hot/impact';
import type { Diagnostic, Fix } from '../../hot/rules';
import { applyChanges, type Document, parse } from '../../hot/syntax';
import { placeholderValues, trialValuesFor } from '../analysis/options';
import { notifyError } from '../notices';
import { services } from '../services';
import { activeFile, getState, showOverlay } from '../state';
import { notifyRefusal } from '../view/refusals';
import { commit } from './commit';
import { activeRole, projectOf } from './project';

import { readActive, sourceFor } from './source';

/** A quick fix, worked out for one text of one file. */
export interface PlannedFix {
  readonly label: string;
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** The dialog that asks before a fix that would change a running stack. */
export interface FixOverlay {
  readonly kind: 'fix';
  readonly planned: PlannedFix;
  /** Undefined if the comparison failed. */
  readonly impact: Impact | undefined;
}

const OUTDATED = 'The text has changed since this fix was worked out. Try it again.';

/** Applies a diagnostic's quick fix as one undo step. If that would change a running stack, it first says how and asks. */
export async function applyFix({ fix, severity }: Pick<Diagnostic, 'fix' | 'severity'>): Promise<void> {
  const planned = fix && plan(fix);
  if (!planned) return;
  // Heat refuses a misspelt name, so there can be no running stack that correcting the name would change.
  if (fix.risk === 'none' || (fix.risk === 'guess' && severity === 'error')) return commitFix(planned);

  const impact = await impactOfEdit(planned.path, planned.after);
  if (!isCurrent(planned)) notifyError(OUTDATED);
  else if (impact && changedIn(impact.resources).length === 0) commitFix(planned);
  else showOverlay({ kind: 'fix', planned, impact });
}

export function commitFix(planned: PlannedFix): void {
  if (isCurrent(planned)) commit({ label: planned.label, text: planned.after });
  else notifyError(OUTDATED);
}

function plan({ label, changes }: Fix): PlannedFix | undefined {
  const { path, text } = activeFile();
  const document = documentToFix();
  // A fix names list items by number, which typing may have changed since.
  if (!document || getState().shown.drawing?.text !== text) {
    notifyError(OUTDATED);
    return undefined;
  }
  const fixed = applyChanges(document, changes);
  const source = fixed.ok ? sourceFor(fixed.document.text) : fixed;
  if (typeof source === 'string') return { label, path, before: text, after: source };
  notifyRefusal(source);
  return undefined;
}

function documentToFix(): Document | undefined {
  if (activeRole() === 'environment') {
    const parsed = parse(activeFile().text);
    return parsed.ok ? parsed.document : undefined;
  }
  const reading = readActive();
  return reading.status === 'template' ? reading.document : undefined;
}

function isCurrent({ path, before }: PlannedFix): boolean {
  const file = activeFile();
  return file.path === path && file.text === before;
}

/** What giving the file on show a new text would do to a stack that runs the files as they are. Undefined on failure. */
async function impactOfEdit(path: string, text: string): Promise<Impact | undefined> {
  const state = getState();
  const { files, environments } = projectOf(state.workspace);
  // A nested template or an environment is judged as a part of the stack that uses it.
  const root =
    activeRole(state) === 'environment'
      ? state.workspace.root
      : (state.shown.drawing?.analysis.via?.root ?? path);
  const parameters = trialValuesFor(state, root);

  const side = { root, environments, parameters, placeholders: placeholderValues(parameters) };

  const answer = await services()
    .compare({ ...side, files }, { ...side, files: new Map(files).set(path, text) })
    .catch(() => undefined);
  return answer?.status === 'compared' ? answer.impact : undefined;
}

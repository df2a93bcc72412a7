import type { AnalysisOptions } from '../../hot/analyse';
import { type FileForms, formsOf } from '../../hot/files';
import type { Workspace } from '../../storage';
import { getState, type State, type StateChange, setState, type TrialValues } from '../state';
import { withPrevious } from '../with-previous';

const PLACEHOLDER = '@param:';

/** Returns the options for analysing the file on show. The object keeps its identity until an option changes. */
export const analysisOptions = withPrevious((state: State, last: AnalysisOptions = {}): AnalysisOptions => {
  const { workspace, cloud } = state;
  const { route: way, foldsCopies } = state.shown;
  const tried = trialValuesFor(state);
  const root = way?.root ?? workspace.root;
  const via =
    root === workspace.active
      ? undefined
      : { root, resourcePath: way?.resourcePath, parameters: trialValuesFor(state, root) };
  const { texts: files, forms } = otherFiles(workspace);
  const today = new Date().toISOString().slice(0, 10);
  const isSame =
    last.parameters === tried &&
    last.path === workspace.active &&
    last.environments === workspace.environments &&
    last.foldsCopies === foldsCopies &&
    last.cloud === cloud &&
    last.today === today &&
    last.via?.root === via?.root &&
    last.via?.resourcePath === via?.resourcePath &&
    last.via?.parameters === via?.parameters &&
    last.root === workspace.root &&
    last.files === files &&
    last.forms === forms;
  if (isSame) return last;
  return {
    path: workspace.active,
    root: workspace.root,
    environments: workspace.environments,
    parameters: tried,
    placeholders: placeholderValues(tried),
    via: via && { ...via, placeholders: placeholderValues(via.parameters) },
    foldsCopies,
    files,
    forms,
    today,
    cloud,
  };
});

interface OtherFiles {
  readonly of: Workspace;
  readonly texts: Readonly<Record<string, string>>;
  readonly forms: FileForms;
}

/**
 * Returns the other files' texts and forms. Typing keeps their identity, so a key costs little in a large project.
 */
const otherFiles = withPrevious((workspace: Workspace, others: OtherFiles | undefined): OtherFiles => {
  if (others?.of === workspace) return others;
  const { files, active, copies } = workspace;
  const before = others?.of;
  const isSame =
    before?.active === active &&
    before.copies === copies &&
    before.files.length === files.length &&
    files.every(({ path, text, form }, index) => {
      const old = before.files[index];
      return path === old?.path && (path === active || (text === old.text && form === old.form));
    });
  const textsNow = (): Record<string, string> => ({
    ...copies,
    ...Object.fromEntries(files.filter(({ path }) => path !== active).map(({ path, text }) => [path, text])),
  });
  return others && isSame
    ? { ...others, of: workspace }
    : { of: workspace, texts: textsNow(), forms: formsOf(files) };
});

const NO_VALUES: TrialValues = {};

/** Returns the values that the user is trying for a template's own parameters. */
export function trialValuesFor(state: State, path = state.workspace.active): TrialValues {
  const { workspace } = state;
  const { trialValues: tried, trialValuesByPath } = state.session;
  if (path === workspace.root) return tried;
  return (Object.hasOwn(trialValuesByPath, path) ? trialValuesByPath[path] : undefined) ?? NO_VALUES;
}

/** Returns the change that gives the file on show these trial values. */
export function withTrialValues(tried: TrialValues): StateChange {
  const { workspace } = getState();
  const { trialValuesByPath } = getState().session;
  return workspace.active === workspace.root
    ? { session: { trialValues: tried } }
    : { session: { trialValuesByPath: { ...trialValuesByPath, [workspace.active]: tried } } };
}

/** Returns the key of a heatit placeholder among the trial values. It cannot clash with a parameter's name. */
export function placeholderKey(name: string): string {
  return PLACEHOLDER + name;
}

export function placeholderValues(tried: TrialValues): Record<string, string> {
  const entries = Object.entries(tried).filter(([key]) => key.startsWith(PLACEHOLDER));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(PLACEHOLDER.length), value]));
}

/** Tries a value for a parameter without touching the template. Undefined goes back to the default. */
export function tryValue(name: string, value: string | undefined): void {
  const others = Object.entries(trialValuesFor(getState())).filter(([other]) => other !== name);
  setState(withTrialValues(Object.fromEntries(value === undefined ? others : [...others, [name, value]])), {
    shown: { typed: false },
  });
}

export function clearTrialValues(): void {
  setState(withTrialValues({}), { shown: { typed: false } });
}

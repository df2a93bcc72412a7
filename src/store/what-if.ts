import { shallow } from 'zustand/shallow';
import type { AnalysisOptions } from '../hot/analyse';
import { NOTHING } from './selection';
import { getState, type State, setState } from './state';

const PLACEHOLDER = '@param:';

let last: AnalysisOptions = {};

/** What the file on show is analysed with. It stays the same object for as long as it means the same. */
export function analysisOptions({ workspace, tried, foldsCopies }: State): AnalysisOptions {
  const others = workspace.files.filter(({ path }) => path !== workspace.active);
  const files = Object.fromEntries(others.map(({ path, text }) => [path, text]));
  const today = new Date().toISOString().slice(0, 10);
  const isSame =
    last.parameters === tried &&
    last.path === workspace.active &&
    last.environments === workspace.environments &&
    last.foldsCopies === foldsCopies &&
    last.today === today &&
    shallow(last.files, files);
  if (!isSame)
    last = {
      path: workspace.active,
      environments: workspace.environments,
      parameters: tried,
      placeholders: placeholderValues(tried),
      foldsCopies,
      files,
      today,
    };
  return last;
}

/** The name under which a value for one of heatit's placeholders is tried, apart from any parameter's. */
export function placeholderKey(name: string): string {
  return PLACEHOLDER + name;
}

function placeholderValues(tried: State['tried']): Record<string, string> {
  const entries = Object.entries(tried).filter(([key]) => key.startsWith(PLACEHOLDER));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(PLACEHOLDER.length), value]));
}

/** Tries a value for a parameter without touching the template. Undefined goes back to the default. */
export function tryValue(name: string, value: string | undefined): void {
  const others = Object.entries(getState().tried).filter(([other]) => other !== name);
  setState({
    tried: Object.fromEntries(value === undefined ? others : [...others, [name, value]]),
    typed: false,
  });
}

export function forgetTriedValues(): void {
  setState({ tried: {}, typed: false });
}

/** The form takes room from the canvas, so the view is fitted to what is left. */
export function toggleParameters(): void {
  setState({ showsParameters: !getState().showsParameters, canvasCue: { kind: 'fit' } });
}

export function previewUserData(previewed: string | undefined): void {
  setState({ previewed });
}

export function toggleOrder(): void {
  setState({ order: getState().order ? undefined : {}, canvasCue: { kind: 'fit' } });
}

export function toggleCopies(): void {
  const foldsCopies = !getState().foldsCopies;
  setState({ foldsCopies, typed: false, selection: NOTHING, onceDrawn: { kind: 'fit' } });
}

export function pickWave(wave: number | undefined): void {
  setState({ order: { wave }, selection: NOTHING });
}

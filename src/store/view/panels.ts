/** Opens and closes panels. One that takes room from the canvas also has the drawing fitted to what is left. */

import { getState, type SidePanel, setState } from '../state';
import { EMPTY_SELECTION } from './selection';

export function openSidePanel(sidePanel: SidePanel): void {
  setState({ sidePanel, canvasCue: { kind: 'fit' } });
}

export function closeSidePanel(panel: SidePanel): void {
  if (getState().sidePanel === panel) setState({ sidePanel: undefined, canvasCue: { kind: 'fit' } });
}

export function toggleSidePanel(panel: SidePanel): void {
  if (getState().sidePanel === panel) closeSidePanel(panel);
  else openSidePanel(panel);
}

export function toggleParameters(): void {
  setState({ showsParameters: !getState().showsParameters, canvasCue: { kind: 'fit' } });
}

export function previewUserData(previewedServer: string | undefined): void {
  setState({ shown: { previewedServer } });
}

export function toggleOrder(): void {
  // The bar of waves takes room on the canvas, and appears with the next drawing.
  setState({ order: getState().order ? undefined : {}, shown: { cueWhenDrawn: { kind: 'fit' } } });
}

export function toggleCopies(): void {
  const foldsCopies = !getState().shown.foldsCopies;
  setState({
    shown: { foldsCopies, typed: false, selection: EMPTY_SELECTION, cueWhenDrawn: { kind: 'fit' } },
  });
}

export function pickWave(wave: number | undefined): void {
  setState({ order: { wave }, shown: { selection: EMPTY_SELECTION } });
}

export function toggleTotals(): void {
  setState({ showsTotals: !getState().showsTotals });
}

export function foldEditor(isEditorFolded: boolean): void {
  if (isEditorFolded !== (getState().isEditorFolded ?? false))
    setState({ isEditorFolded, canvasCue: { kind: 'fit' } });
}

/** The Traffic layer of the Topology view, and its panel. */
import type { AllowedTraffic, TopologyCard } from '../../hot/topology';
import type { Question } from '../../hot/traffic';
import type { Drawing } from '../../worker';
import { getState, type State, setState } from '../state';
import { showView, viewOf } from './canvas';
import { EMPTY_SELECTION } from './selection';

/** The layer is part of the Topology view, so it is off while another view is on show. */
export function showsTraffic(state: State): boolean {
  return state.traffic !== undefined && viewOf(state) === 'topology';
}

export function toggleTraffic(): void {
  const isOn = showsTraffic(getState());
  if (!isOn && viewOf(getState()) !== 'topology') showView('topology');
  setState({ traffic: isOn ? undefined : {}, shown: { cueWhenDrawn: { kind: 'fit' } } });
}

export function askAboutTraffic(question: Question | undefined): void {
  setState({ traffic: { ...getState().traffic, question } });
}

/** Picks an entry, or none, by its id. Delete then acts on the entry, so the selection is cleared. */
export function pickTraffic(picked: string | undefined): void {
  const { traffic } = getState();
  if (!traffic || traffic.picked === picked) return;
  setState(
    { traffic: { ...traffic, picked } },
    picked !== undefined &&
      !getState().shown.drawing?.traffic?.isBusy && { shown: { selection: EMPTY_SELECTION } },
  );
}

export function pickedTraffic({ traffic, shown: { drawing } }: State): AllowedTraffic | undefined {
  return drawing?.traffic?.entries.find(({ id }) => id === traffic?.picked);
}

export function trafficCards(drawing: Drawing | undefined): readonly TopologyCard[] {
  return (
    drawing?.scene?.zones.flatMap(({ cards }) =>
      cards.filter(({ trafficName }) => trafficName !== undefined),
    ) ?? []
  );
}

/** Returns what a question about traffic calls a node of the canvas. An external network stands for the internet. */
export function trafficNameOf(id: string): string | undefined {
  const { drawing } = getState().shown;
  const isInternet = drawing?.scene?.zones.some((zone) => zone.id === id && zone.kind === 'external');
  return isInternet ? 'internet' : trafficCards(drawing).find(({ node }) => node.id === id)?.trafficName;
}

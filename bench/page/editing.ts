import { type Summary, summarise } from '../measure';
import {
  carryVolume,
  deleteDeployment,
  dragCard,
  dropVolume,
  pan,
  panZoomedIn,
  typeInName,
  typeInValue,
} from './scenes';
import { serversIn, type Visitor } from './visitor';

/** Its goal is in milliseconds, at `GOAL_SIZE`. */
export type Row = readonly [what: string, goal: number, measured: Summary];

/** Types, drops, deletes, pans and drags in the stack that the visitor has open, whose text is given. */
export async function editingRows(visitor: Visitor, text: string): Promise<Row[]> {
  const servers = serversIn(text);
  const server = servers[servers.length >> 1] ?? '';
  const value = await typeInValue(visitor, server);
  const name = await typeInName(visitor, server);
  const samples: (readonly [string, number, number[]])[] = [
    ['Keystroke to its echo', 50, [...value.echo, ...name.echo]],
    ['Keystroke to canvas and problems, in a value', 100, value.drawn],
    ['Keystroke to canvas and problems, in a name', 100, name.drawn],
    ['Gesture to text, dropping a volume on a server', 100, await dropVolume(visitor, server)],
    ['Gesture to text, deleting a resource', 100, await deleteDeployment(visitor, server)],
    ['Work per frame, panning', 16, await pan(visitor)],
    ['Work per frame, panning zoomed in', 16, await panZoomedIn(visitor)],
    ['Work per frame, dragging from the palette', 16, await carryVolume(visitor)],
    ['Work per frame, dragging a card', 16, await dragCard(visitor, server)],
  ];
  return samples.map(([what, goal, times]) => [what, goal, summarise(times)]);
}

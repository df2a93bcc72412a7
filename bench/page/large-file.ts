import { summarise } from '../measure';
import { type Benchmark, timeResult } from '../report';
import { FLEET } from '../stacks/shapes';
import {
  carryVolume,
  deleteDeployment,
  dragCard,
  dropVolume,
  pan,
  panZoomedIn,
  typeInName,
  typeInValue,
} from './actions';
import { inFreshProfiles, serversIn } from './browser-user';
import { withSite } from './site';

/** Pastes 1,000 resources, and then types, drops, deletes, pans and drags in the view that opens. */
export const largeFile: Benchmark = () =>
  withSite(async (site) => {
    const text = FLEET.make(1000);
    const { user, times: pastes } = await inFreshProfiles(site, (fresh) => fresh.paste(text));
    const servers = serversIn(text);
    const server = servers[servers.length >> 1] ?? '';
    await user.select(server);
    const value = await typeInValue(user, server, 'error');
    await user.select(server);
    const name = await typeInName(user, server);
    const rows: [what: string, limit: number, times: number[]][] = [
      ['Key to its echo', 50, [...value.echo, ...name.echo]],
      ['Work per frame, panning', 16, await pan(user)],
      ['Work per frame, panning zoomed in', 16, await panZoomedIn(user)],
      ['Work per frame, dragging from the palette', 16, await carryVolume(user)],
      ['Key to canvas and problems, in a value', 100, value.drawn],
      ['Key to canvas and problems, in a name', 100, name.drawn],
      ['Gesture to text, dropping a volume', 100, await dropVolume(user, server)],
      ['Gesture to text, deleting', 100, await deleteDeployment(user, server)],
      ['Work per frame, dragging a card', 16, await dragCard(user, server)],
      ['Paste to a usable canvas', 2000, pastes],
    ];
    return rows
      .toSorted((a, b) => a[1] - b[1])
      .map(([what, limit, times]) => timeResult(`${what}, 1,000 resources`, limit, summarise(times)));
  });

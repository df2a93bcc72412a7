/** Deletes the arrow that is picked. It is loaded on demand, which keeps the traffic model out of the first script. */
import { getState, pickedRoute, revokeTraffic } from '../../../store';

export function deletePickedArrow(): void {
  const route = pickedRoute(getState());
  if (route) revokeTraffic(route);
}

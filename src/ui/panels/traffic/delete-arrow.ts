/** Deletes the arrow that is picked. It is loaded on demand, which keeps the traffic model out of the first script. */
import { getState, pickedTraffic, revokeTraffic } from '../../../store';

export function deletePickedArrow(): void {
  const entry = pickedTraffic(getState());
  if (entry) revokeTraffic(entry);
}

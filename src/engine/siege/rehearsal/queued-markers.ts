import type { Battle } from '../sim/battle';
import { Leader } from '../sim/state';
import { pointOf } from '../map/tiles';
import { ORDER_KINDS } from '../model/command';
import type { MarkerView } from '../model/view';

/** The scripts' orders that have fallen due, and wait for their turn under the rate limit. */
export function queuedMarkers({ groups, state }: Battle): MarkerView[] {
  return groups
    .filter(({ index }) => state.queuedLeader[index] === Leader.Person)
    .map(({ index, alliance, number }) => ({
      alliance,
      group: number,
      order: ORDER_KINDS[state.queuedOrder[index]!]!,
      ...pointOf(state.queuedMarker[index]!),
    }));
}

import type { Battle } from '../siege/sim/battle';
import { Leader } from '../siege/sim/state';
import { pointOf } from '../siege/map/tiles';
import { ORDER_KINDS } from '../siege/model/command';
import type { MarkerView } from '../siege/model/view';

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

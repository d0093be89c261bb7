import type { Battle } from '../siege/battle/battle';
import { Leader } from '../siege/battle/state';
import { pointOf } from '../siege/map/tiles';
import { ORDER_KINDS } from '../siege/orders';
import type { MarkerView } from './view';

/** The scripts' orders that have fallen due, and wait for their turn under the rate limit. */
export function queuedMarkers({ squads, state }: Battle): MarkerView[] {
  return squads
    .filter(({ index }) => state.queuedLeader[index] === Leader.Person)
    .map(({ index, alliance, number }) => ({
      alliance,
      group: number,
      order: ORDER_KINDS[state.queuedOrder[index]!]!,
      ...pointOf(state.queuedMarker[index]!),
    }));
}

import { closeUpOn, throneRoomFrame } from '../../art/siege/framing';
import { placeOfEvent } from '../../engine/siege/analysis/turning-points';
import type { BattleEvent } from '../../engine/siege/model/event';
import type { SiegeSource } from '../../feed/source';
import { showOnMap } from '../../state/siege/editor';

/** The first second at which the map shows the event's result. */
export function secondAfter({ status }: SiegeSource, { second }: BattleEvent): number {
  return Math.min(second + 1, status.value.seconds);
}

/** Moves the playhead to an event, and the camera to its place. */
export function goToEvent(source: SiegeSource, event: BattleEvent): void {
  source.seek?.(secondAfter(source, event));
  const { field } = source.status.value;
  const place = placeOfEvent(field, event);
  if (place) showOnMap(place === field.crown ? throneRoomFrame(field) : closeUpOn(place));
}

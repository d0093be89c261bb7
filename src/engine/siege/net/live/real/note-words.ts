import { placeName, structureName } from '../../../landmarks';
import type { Battlefield } from '../../../map/battlefield';
import { KIND_THAT_FELL } from '../../../model/trigger';
import type { ShownNote } from './real-event';

/** As a leader would call it out: "Gate 5 is down". */
export function describeNote(field: Battlefield, note: ShownNote['note']): string {
  switch (note.event) {
    case 'began':
      return 'The battle has begun';
    case 'ended':
      return 'The battle is over';
    case 'gate-fell':
    case 'statue-fell':
      return `${structureName(field, KIND_THAT_FELL[note.event], note.id)} is down`;
    case 'crown-captured':
      return `${note.isOurs ? 'We' : 'They'} took the castle`;
    case 'phase-called':
      return `Started “${note.name}”`;
    case 'arrived':
      return `Group ${note.group} has reached ${placeName(field, note)}`;
  }
}

import type { Price } from '../../model/fields';
import type { CycleState } from './cycle';
import { RefusedRequest, type Request } from './requests';
import type { Role, RoomState } from './room-state';

/** What both the server and its guests know of a room. */
interface Known {
  round?: number;
  /** What the asker's guild has paid the Senior. */
  spent?: Price;
  cycle?: { state: CycleState; registrations: { alliance: number; marks: number }[] };
}

/** The part of a room's state that a request changes for good. Undefined if a repeat of it does no harm. */
export function stateChangedBy(
  request: Request,
  { round, spent, cycle }: Known,
): number | string | undefined {
  switch (request.type) {
    case 'work':
      return spent?.zen;
    case 'marks':
      return cycle?.registrations.find(({ alliance }) => alliance === request.alliance)?.marks;
    case 'skip':
      return cycle?.state;
    case 'end':
    case 'again':
    case 'next':
      return round;
    default:
      return undefined;
  }
}

/** Refuses a request that was made against another state than this, as a repeat is. */
export function refuseRepeat(request: Request, state: RoomState, role: Role): void {
  if (!('seen' in request)) return;
  // Only the asker's own bill, so that a refusal tells nothing of another guild's.
  const spent = state.spent[role.alliance ?? -1];
  if (request.seen !== stateChangedBy(request, { ...state, spent }))
    throw new RefusedRequest('The room changed just before you asked, so nothing more was done');
}

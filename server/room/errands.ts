import { mayAttempt, type ErrandCommand } from '../../src/engine/siege/model/command';
import { errandProblem } from '../../src/engine/siege/net/live/errands';
import { writeMessage } from '../../src/engine/siege/net/live/messages';
import { lineupOf } from '../../src/engine/siege/net/live/room-state';
import { isInCommand } from '../../src/engine/siege/net/protocol/audience';
import { Side } from '../../src/engine/siege/sides';
import type { Guest } from './attendance';
import type { Room } from './room';
import { RefusedRequest } from '../../src/engine/siege/net/live/requests';

/** Orders for catapults and life stones, for which the game's command window has no packet. */
export class Errands {
  private readonly lastOrderMs: number[] = [];
  private readonly told = new WeakMap<Guest, string>();

  constructor(private readonly room: Room) {}

  /** Throws a RefusedRequest that says why not. */
  take({ seat }: Guest, command: ErrandCommand): void {
    const { room } = this;
    const { rules, situation, context } = room;
    const listener = room.listenerOf(seat);
    const { alliance } = listener;
    if (!isInCommand(listener, situation))
      throw new RefusedRequest('Only a commander on the map gives orders, during the battle');
    const part = situation.alliances[alliance]!.side === Side.Defence ? 'defending' : 'attacking';
    const problem = errandProblem(rules, seat.role.alliance!, part, command);
    if (problem) throw new RefusedRequest(problem);
    if (!mayAttempt(rules.data, this.lastOrderMs[alliance] ?? -Infinity, context.now()))
      throw new RefusedRequest('That order came too soon after the last. Give it again');
    this.lastOrderMs[alliance] = context.now();
    room.give(alliance, command);
    this.tellChanges();
  }

  /** Tells each player on the map their own alliance's errands, if those are news. */
  tellChanges(): void {
    const { room } = this;
    const all = room.fight?.errands() ?? [];
    const lineup = lineupOf(room.rules, room.state);
    const none = writeMessage({ type: 'errands', errands: [] });
    const texts = lineup.map((_, place) =>
      writeMessage({ type: 'errands', errands: all.filter(({ alliance }) => alliance === place) }),
    );
    for (const guest of room.attendance.guests) {
      const { onMap, role } = guest.seat;
      const text = (onMap && texts[lineup.indexOf(role.alliance ?? -1)]) || none;
      if (text === (this.told.get(guest) ?? none)) continue;
      this.told.set(guest, text);
      guest.client.send(text);
    }
  }
}

import { drill, Player, until } from './live';

const line = (when, action, group, x, y) => ({ when, action, group, x, y });

/** The Raiders have a script with every kind of trigger. No two of its orders share an x. */
export function realSiege() {
  const scenario = drill();
  scenario.alliances[1].script = {
    attacking: [
      line({ second: 0 }, 'attack', 1, 93, 114),
      line({ second: 0 }, 'wait', 2, 80, 100),
      line({ second: 60 }, 'wait', 2, 81, 100),
      line({ event: 'gate-fell', id: 5 }, 'wait', 1, 94, 130),
      line({ event: 'arrived', group: 1, x: 94, y: 130 }, 'attack', 1, 95, 150),
    ],
    defending: [
      line({ event: 'crown-captured' }, 'defend', 1, 176, 212),
      { when: { second: 0 }, action: 'close', gate: 1 },
    ],
  };
  return scenario;
}

/** Gives the reason if it is refused. */
export function say(leader, note) {
  return leader.attempt({ type: 'note', note });
}

export function takeBack(leader, event) {
  const { serial } = leader.last('real').notes.findLast(({ note }) => note.event === event);
  return leader.attempt({ type: 'take-back', serial });
}

export async function ordersOf(player) {
  await player.catchUp();
  return player.last('real').markers.map(({ group, order, x }) => `${group} ${order} ${x}`);
}

/** A stand-in for `bastide tap`. Once `feed` resolves, the room has dealt with the bytes. */
export async function tapInto({ port }, link) {
  const tap = await Player.connect(port);
  tap.ask({ type: 'tap', link });
  await until(() => tap.last('tapped') ?? tap.closedWith);
  const feed = (...parts) => (tap.socket.send(Buffer.concat(parts)), tap.catchUp());
  return Object.assign(tap, { feed });
}

export async function notesOf(player) {
  await player.catchUp();
  return player.last('real').notes.map(({ second, note }) => [second, ...Object.values(note)]);
}

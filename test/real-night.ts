/** A made-up siege as OpenMU would send it: map objects' ids, no start, no end, and chat in between. */
import { concatBytes } from '../src/engine/bytes';
import { fromServer } from '../src/engine/siege/net/protocol/codec';
import { bareSetup } from '../src/engine/siege/net/recording/feed-setup';
import { gameData } from './siege';

export const SECRET = 'MEETATDAWN';
const { structures } = bareSetup(gameData).field;
const gates = structures.filter(({ kind }) => kind === 'gate');
const secret = [...Buffer.from(SECRET)];

const whisper = Uint8Array.of(0xc1, secret.length + 3, 0x02, ...secret);
export const login = Uint8Array.of(0xc3, secret.length + 4, 0xf1, 0x01, ...secret);

const ground = (gate, remove) => ({
  code: '46',
  attribute: 4,
  remove,
  areas: [gates[gate - 1].area],
});
const gateState = (gate, open) => ({ code: 'B2:13', open, gateId: 700 + gate });
export const moves = (gate, open) => [ground(gate, open), gateState(gate, open)];
export const notice = (guild) => ({ code: 'B2:18', state: 1, guild });
export const side = (number) => ({ code: 'B2:19', side: number });
export const crown = (isOpen) => ({ code: 'B2:16', state: isOpen ? 0 : 1 });
export const held = (number, by = 0) => ({
  code: 'B2:20',
  switchId: 600 + number,
  occupied: by > 0,
  side: by,
  guild: by > 0 ? 'Rams' : '',
  player: '',
});

export function arrival(ourSide, open = []) {
  const told = gates.flatMap(({ id }) =>
    open.includes(id) ? gateState(id, true) : moves(id, false),
  );
  return [...told, side(ourSide), held(1), held(2), crown(false)];
}

export function snapshot(at = { x: 93, y: 110 }, fallenGates = []) {
  const standing = structures.filter(
    ({ kind, id }) => kind !== 'gate' || !fallenGates.includes(id),
  );
  return [
    { code: 'B6', players: [at, at] },
    { code: 'BB', structures: standing },
  ];
}

/** The battle begins at 20 s. Gate 5 falls at 50, out of view. The Rams capture at 110, and it ends at 140. */
export function realNight() {
  const happenings = {
    5: arrival(0),
    20: [side(2)],
    25: [{ code: 'B2:1D', group: 0, x: 93, y: 114, order: 0 }],
    50: moves(5, true),
    80: [held(1, 2), held(2, 2), crown(true)],
    110: [side(1), notice('Rams')],
    111: [crown(false)],
    140: [notice('Rams')],
  };
  return Array.from({ length: 141 }, (_, second) => {
    const isDue = second > 20 && second < 140 && second % 3 === 0;
    const dots = second < 60 ? undefined : { x: 176, y: 212 };
    const packets = [
      ...(happenings[second] ?? []),
      ...(isDue ? snapshot(dots, second > 50 ? [5] : []) : []),
    ];
    return [whisper, ...packets.map((packet) => fromServer.encode([packet]))].map((bytes) => ({
      second,
      bytes,
    }));
  }).flat();
}

export const rawOf = (packets) => concatBytes(packets.map(({ bytes }) => bytes));

/** With `firstSequence`, the lines are numbered, as in a server's archive. */
export function mucapOf(packets, firstSequence) {
  const lines = packets.map(({ second, bytes, toServer }, index) =>
    [
      second * 1e7,
      toServer ? 'True' : 'False',
      bytes.length,
      Buffer.from(bytes).toString('hex').toUpperCase().match(/../g).join(' '),
      ...(firstSequence === undefined ? [] : [firstSequence + index]),
    ].join(';'),
  );
  return ['02.01.2027 20:00:00', ...lines, ''].join('\r\n');
}

import { describe, expect, it } from 'vitest';
import { fromClient, fromServer } from '../src/engine/siege/net/protocol/codec';
import { PacketStream } from '../src/engine/siege/net/protocol/stream';
import { bastide, scratchFile } from '../test/bastide';
import { referenceText } from './reference';

const { vectors } = JSON.parse(referenceText('samples/packets.json'));
const isFromServer = ({ direction }) => direction === 'server-to-client';

/** Our names for OpenMU's. Those left out are the same. */
const NAMES = {
  positionX: 'x',
  positionY: 'y',
  team: 'group',
  command: 'order',
  npcNumber: 'type',
  npcIndex: 'index',
  defenseUpgradeLevel: 'defenceLevel',
  regenerationLevel: 'regenLevel',
  maxHp: 'maxHealth',
  currentHp: 'health',
  isAlive: 'alive',
  isStarted: 'started',
  isOpen: 'open',
  isOccupied: 'occupied',
  gateIndex: 'gateId',
  switchIndex: 'switchId',
  playerIndex: 'playerId',
  guildName: 'guild',
  guildMasterName: 'guildMaster',
  userName: 'player',
  joinSide: 'side',
  hour: 'hours',
  minute: 'minutes',
  accumulatedTimeMs: 'accumulatedMs',
  remainingTime: 'secondsLeft',
};
const DATES = { start: 'stateStart', end: 'stateEnd', siegeStart: 'battleStart' };
const SAID_TWICE = /^(playerCount|npcCount|npcType|(command|state|side|joinSide)Name)$/;

function inOurWords(code, fields) {
  const ours = {};
  for (const [name, value] of Object.entries(fields)) {
    const [, date, part] = /^(start|end|siegeStart)([A-Z].*)/.exec(name) ?? [];
    if (date) (ours[DATES[date]] ??= {})[part.toLowerCase()] = value;
    else if (name === 'entries')
      ours[code === 'B6' ? 'players' : 'structures'] = value.map((entry) =>
        inOurWords(code, entry),
      );
    else if (name === 'npcTypeName') ours.kind = value === 'Gate' ? 'gate' : 'statue';
    else if (!SAID_TWICE.test(name)) ours[NAMES[name] ?? name] = value;
  }
  return ours;
}

const packetOf = ({ code, fields }) => ({ code, ...inOurWords(code, fields) });

describe.each(vectors)('$name', (vector) => {
  const codec = isFromServer(vector) ? fromServer : fromClient;
  const bytes = Buffer.from(vector.hex, 'hex');

  it('encodes exactly', () => {
    expect(
      Buffer.from(codec.encode([packetOf(vector)]))
        .toString('hex')
        .toUpperCase(),
    ).toBe(vector.hex);
  });

  it('decodes, split at every byte', () => {
    const readings = Array.from({ length: bytes.length + 1 }, (_, cut) => {
      const stream = new PacketStream(codec);
      return JSON.stringify([
        ...stream.push(bytes.subarray(0, cut)),
        ...stream.push(bytes.subarray(cut)),
      ]);
    });
    expect([...new Set(readings)].map((reading) => JSON.parse(reading))).toEqual([
      [packetOf(vector)],
    ]);
  });
});

it('bastide decode prints every vector from the server', () => {
  const sent = vectors.filter(isFromServer);
  const { stdout } = bastide(
    'decode',
    scratchFile('all.bin', Buffer.from(sent.map(({ hex }) => hex).join(''), 'hex')),
  );
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual(sent.map(packetOf));
});

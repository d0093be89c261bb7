import { expect, test } from 'vitest';
import { emptyFeedState } from '../../src/engine/siege/net/protocol/feed-state';
import { bareSetup } from '../../src/engine/siege/net/recording/feed-setup';
import { Story } from '../../src/engine/siege/net/recording/story';
import { gameData } from '../../test/siege';
import {
  ARRIVAL,
  decode,
  encode,
  GATE_4,
  GATE_5,
  gateChange,
  order,
  snapshot,
} from '../../test/game-stream';
import { StandingState } from './standing-state';

const setup = bareSetup(gameData);
const notice = encode({ code: 'B2:18', state: 1, guild: 'Ravens' });
const BATTLE = [
  ARRIVAL,
  snapshot(4),
  order(0, 80),
  order(1, 70),
  gateChange(GATE_4, 531, true),
  snapshot(3),
  gateChange(GATE_5, 532, true),
  snapshot(3, [GATE_4]),
  order(0, 81),
  Buffer.concat([encode({ code: 'B2:19', side: 1 }), notice]),
  gateChange(GATE_4, 531, false),
  snapshot(2, [GATE_4]),
];

function viewer() {
  const story = new Story(setup);
  let feed = emptyFeedState(setup);
  return {
    take: (bytes, second) => (feed = story.follow(feed, decode(bytes), second)),
    events: () => story.events.items.map(({ kind }) => kind),
    sees: () => {
      const { markers, structures, side, owner, running, players } = feed;
      const told = structures
        .slice(3, 5)
        .map(({ open, standing }) => (standing === false ? 'fallen' : open));
      return { markers, told, side, owner, running, dots: players.x };
    },
  };
}

function after(batches) {
  const [standing, early] = [new StandingState(), viewer()];
  for (const [index, bytes] of batches.entries()) {
    for (const packet of decode(bytes)) standing.take(packet, 3 * index);
    early.take(bytes, 3 * index);
  }
  return { standing, early };
}

test('one who comes at any moment sees what one who was there sees', () => {
  const batches = [...BATTLE, notice];
  for (let count = 1; count <= batches.length; count++) {
    const { standing, early } = after(batches.slice(0, count));
    const late = viewer();
    late.take(standing.packets(), 0);
    expect(late.sees()).toEqual(early.sees());
    expect(late.events().filter((kind) => /gate|crown/.test(kind))).toEqual([]);
  }
});

test('to one who reconnects after a capture it is no event, and no end', () => {
  const { standing, early } = after(BATTLE);
  const events = early.events();
  expect(events).toContain('crown-captured');
  early.take(standing.packets(), 40);
  expect(early.events()).toEqual(events);
});

test("a new battle has none of the last one's orders", () => {
  const { standing } = after([...BATTLE, notice, snapshot(9)]);
  expect(decode(standing.packets()).filter(({ code }) => code === 'B2:1D')).toEqual([]);
});

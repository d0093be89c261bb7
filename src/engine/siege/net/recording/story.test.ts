import { describe, expect, it } from 'vitest';
import {
  arrival,
  crown,
  held,
  moves,
  notice,
  side,
  snapshot,
} from '../../../../../test/real-night';
import { gameData } from '../../../../../test/siege';
import { emptyFeedState } from '../protocol/feed-state';
import { bareSetup } from './feed-setup';
import { Story } from './story';

const setup = bareSetup(gameData);

/** Takes packets by the second at which they come. */
function heard(packetsBySecond) {
  const story = new Story(setup);
  let feed = emptyFeedState(setup);
  for (const [second, packets] of Object.entries(packetsBySecond))
    feed = story.follow(feed, packets, Number(second));
  const told = story.events.items.map(({ second, kind, gate, guild, late }) =>
    [second, kind, gate ?? guild ?? late].join(' '),
  );
  return { feed, told: told.slice(1), start: told[0] };
}

const inBattle = (ourSide = 2) => [...arrival(ourSide), ...snapshot()];

describe('a gate', () => {
  it('is no event on an arrival, however often that comes', () => {
    const { feed, told } = heard({ 0: [...arrival(2, [2]), ...snapshot()], 9: arrival(2, [2]) });
    expect(told).toEqual([]);
    expect(feed.structures.slice(0, 3).map(({ open }) => open)).toEqual([false, true, false]);
  });

  it('has opened if the next list has it, and fell at that moment if not', () => {
    const packets = {
      0: inBattle(),
      4: [...moves(4, true), ...moves(5, true)],
      6: snapshot(undefined, [5]),
      8: moves(4, false),
    };
    expect(heard(packets).told).toEqual(['4 gate-opened 4', '4 gate-fell 5', '8 gate-closed 4']);
  });

  it('that stood open falls when the list first lacks it', () => {
    const packets = {
      0: inBattle(),
      1: moves(5, true),
      3: snapshot(),
      6: snapshot(undefined, [5]),
    };
    expect(heard(packets).told).toEqual(['1 gate-opened 5', '6 gate-fell 5']);
  });

  it('falls at its death, but not at the death of another with its id', () => {
    const death = (victimId) => ({ code: '17', victimId });
    const packets = { 0: inBattle(), 4: [death(704), ...moves(5, true), death(705)] };
    expect(heard(packets).told).toEqual(['4 gate-fell 5']);
  });
});

describe('the start', () => {
  it.each([
    ['in mid-battle', { 0: arrival(2), 2: snapshot() }, '2 battle-started true'],
    ['with no side yet', { 0: arrival(0), 5: [side(2)] }, '5 battle-started false'],
    ['long before any snapshot', { 0: arrival(2), 60: snapshot() }, '60 battle-started false'],
  ])('is told for one who arrives %s', (_, packets, start) => {
    expect(heard(packets).start).toBe(start);
  });
});

describe('the notice that names an owner', () => {
  const both = (by) => [held(1, by), held(2, by), crown(true)];
  it.each([
    ['we take the castle', 2, [...both(2), side(1)], 'crown-captured'],
    ['we lose it', 1, [...both(2), side(2)], 'crown-captured'],
    ['a rival holds both switches', 2, both(3), 'crown-captured'],
    ['nobody holds the switches', 2, [], 'battle-ended'],
    ['we hold both, and our side stays', 2, both(2), 'battle-ended'],
    ['an enemy holds both, and we still defend', 1, both(2), 'battle-ended'],
  ])('when %s', (_, ourSide, before, kind) => {
    expect(heard({ 0: inBattle(ourSide), 9: [...before, notice('Rams')] }).told).toEqual([
      `9 ${kind} Rams`,
    ]);
  });

  it('was a capture after all if the snapshots go on', () => {
    const { feed, told } = heard({
      0: snapshot(),
      2: [notice('Rams')],
      3: snapshot(),
      9: [notice('Rams')],
    });
    expect([told, feed.captures]).toEqual([['2 crown-captured Rams', '9 battle-ended Rams'], 1]);
  });
});

it('puts the switches right when one comes into view', () => {
  const inView = { code: '13', npcs: [{ id: 602, type: 218, x: 184, y: 195 }] };
  const { feed } = heard({ 0: [held(2, 3), inView, held(1, 2)] });
  expect(feed.switches.map((it) => it.side)).toEqual([2, 3]);
});

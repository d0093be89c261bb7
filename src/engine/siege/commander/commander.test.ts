import { describe, expect, test } from 'vitest';
import { drill, example, gameData } from '../../../../test/siege';
import { createBattleRunner } from '../analysis/outcome';
import { placeName } from '../landmarks';
import { mayAttempt } from '../model/command';

const CASTLE = `
  aaaa.......#..............#..........
  aaaa.......G..............#.......X..
  aaaa.......G......S.......H..........
  aaaa..1....#..............H.....C....
  aaaa.......#.....dd.......#..........
  aaaa.......#.....dd.......#.......Y..`;
const quick = { ramPercent: 2000 };
const line = (when, action, group, x = 16, y = 12) => ({ when, action, group, x, y });
const scripted = (siege) => siege.events('order').filter(({ builtIn }) => !builtIn);

test('the rate limit passes an attempt after 1,000 ms, and not after 999', () => {
  expect([999, 1000].map((now) => mayAttempt(gameData, 0, now))).toEqual([false, true]);
});

describe('a script', () => {
  const three = [{ size: 3 }, { size: 3 }, { size: 3 }];

  test('sends orders that are due together a second apart, ahead of the built-in commander', () => {
    const attacking = [3, 1, 2].map((group) => line({ second: 1 }, 'wait', group));
    const siege = drill(CASTLE, [[], { groups: three, script: { attacking } }]).run(10);
    expect(scripted(siege).map(({ second, group }) => [second, group])).toEqual([
      [1, 3],
      [2, 1],
      [3, 2],
    ]);
    expect(siege.events('order')).toHaveLength(4);
  });

  test("replaces a slot's last order with the next", () => {
    const attacking = [line({ second: 0 }, 'wait', 1), line({ second: 5 }, 'defend', 1, 12, 11)];
    const siege = drill(CASTLE, [[], { groups: [{ size: 1 }], script: { attacking } }]).run(6);
    expect(siege.view().markers).toEqual([
      { alliance: 1, group: 1, order: 'defend', x: 12, y: 11, builtIn: false },
    ]);
  });

  test('acts in the second after its event', () => {
    const attacking = [
      line({ event: 'gate-fell', id: 1 }, 'wait', 1),
      line({ event: 'statue-fell', id: 1 }, 'wait', 2),
    ];
    const siege = drill(CASTLE, [[], { groups: three, script: { attacking } }], quick).run(900);
    const moments = ['gate-fell', 'statue-fell'].map((kind) => siege.events(kind)[0].second + 1);
    expect(scripted(siege).map(({ second }) => second)).toEqual(moments);
  });

  test('works the gates for defenders', () => {
    const defending = [
      { when: { second: 2 }, action: 'open', gate: 2 },
      { when: { second: 9 }, action: 'close', gate: 2 },
    ];
    const siege = drill(CASTLE, [{ groups: [], script: { defending } }, []]);
    expect([1, 7, 3].map((seconds) => siege.run(seconds).structure('gate', 2).open)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('hands a group back to the built-in commander', () => {
    const attacking = [
      line({ second: 0 }, 'wait', 1),
      { when: { second: 30 }, action: 'release', group: 1 },
    ];
    const siege = drill(CASTLE, [[], { groups: [{ size: 5 }], script: { attacking } }]);
    expect(siege.run(29).view().markers).toMatchObject([{ order: 'wait', builtIn: false }]);
    expect(siege.run(12).view().markers).toMatchObject([{ order: 'attack', builtIn: true }]);
  });

  test('turns to its defending part after a capture, with the lines that are overdue', () => {
    const defending = [
      line({ second: 5 }, 'defend', 1),
      line({ second: 0 }, 'wait', 1),
      line({ event: 'crown-captured' }, 'wait', 2),
    ];
    const siege = drill(CASTLE, [[], { groups: three, script: { defending } }], quick);
    const { second } = siege.runUntil('crown-captured');
    expect(scripted(siege.run(10))).toMatchObject([
      { second, group: 1, order: 'defend' },
      { second: second + 1, group: 2 },
    ]);
  });
});

describe('the built-in commander', () => {
  test.each([[1], [2], [3], [7]])(
    'takes gates, statue and crown in turn with %i groups',
    (count) => {
      const groups = Array.from({ length: count }, () => ({ size: Math.ceil(21 / count) }));
      const siege = drill(CASTLE, [[], groups], quick);
      siege.runUntil('crown-captured', 900);
      const deeds = siege.battle.events
        .filter(({ kind }) => kind !== 'order')
        .map(({ kind }) => kind);
      expect(deeds).toEqual(['gate-fell', 'statue-fell', 'gate-fell', 'crown-captured']);
      expect(siege.view().markers.every(({ builtIn }) => builtIn)).toBe(true);
    },
  );

  test('attacks the gate that faces the middle of its camp, and either flank', async () => {
    const castle = { ...(await example('castle')), minutes: 1 };
    const fight = createBattleRunner(gameData);
    const openings = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { arena, events } = fight({ ...castle, seed });
      const orders = events.filter(({ kind, alliance }) => kind === 'order' && alliance === 1);
      const places = orders.map((order) => placeName(arena.field, order));
      return [...new Set(places.filter((place) => place.startsWith('Gate')))].join(', then ');
    });
    expect(new Set(openings)).toEqual(new Set(['Gate 5, then Gate 4', 'Gate 5, then Gate 6']));
  });

  test('leaves the statues alone on a server where they lock nothing', () => {
    const siege = drill(CASTLE, [[], [{ size: 21 }]], { ...quick, statuesLock: false });
    expect(siege.runUntil('crown-captured', 900)).toBeDefined();
    expect(siege.structure('statue').health).toBe(1_500_000);
  });

  test('holds out longer than the same defenders left idle', () => {
    const captureAgainst = (group) =>
      drill(CASTLE, [[group], [{ size: 30 }]], quick).runUntil('crown-captured')?.second ??
      Infinity;
    expect(captureAgainst({ size: 20 })).toBeGreaterThan(
      captureAgainst({ size: 20, wait: 'd' }) * 1.2,
    );
  });

  test.each([
    ['takes over a group whose target has fallen', [], true],
    ['unless it has a next order', [line({ event: 'gate-fell', id: 1 }, 'defend', 1)], false],
  ])('%s', (_, next, builtIn) => {
    const attacking = [line({ second: 0 }, 'attack', 1, 21, 13), ...next];
    const siege = drill(CASTLE, [[], { groups: [{ size: 20 }], script: { attacking } }], quick);
    siege.runUntil('gate-fell');
    expect(siege.run(15).view().markers).toMatchObject([{ builtIn }]);
    expect(siege.events('order').some((order) => order.builtIn)).toBe(builtIn);
  });

  test('leads no group that has an order', () => {
    const siege = drill(CASTLE, [[], [{ size: 5, wait: '1' }, { size: 5 }]], quick).run(120);
    expect(
      siege
        .events('order')
        .filter(({ builtIn }) => builtIn)
        .map(({ group }) => group),
    ).not.toContain(1);
    expect(siege.furthestFrom('1', 1, 1)).toBeLessThanOrEqual(3);
  });
});

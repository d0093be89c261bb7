import { describe, expect, test } from 'vitest';
import { drill, example, gameData } from '../../../../test/siege';
import { createBattleRunner } from '../analysis/outcome';
import { mayAttempt } from '../model/command';

const CASTLE = `
  aaaa.......#..............#..........
  aaaa.......G..............#.......X..
  aaaa.......G......S.......H..........
  aaaa..1....#..............H.....C....
  aaaa.......#.....dd.......#..........
  aaaa.......#.....dd.......#.......Y..`;
const quick = { ramPercent: 200, statuesLock: true };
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

  test('walks a group through waypoints, each when it has arrived at the last', () => {
    const stops = [
      [19, 15],
      [12, 10],
      [19, 10],
    ];
    const attacking = stops.map(([x, y], stop) => {
      const when =
        stop === 0
          ? { second: 0 }
          : { event: 'arrived', group: 1, x: stops[stop - 1][0], y: stops[stop - 1][1] };
      return line(when, 'wait', 1, x, y);
    });
    const siege = drill(CASTLE, [[], { groups: [{ size: 1 }], script: { attacking } }]).run(30);
    const seconds = scripted(siege).map(({ second }) => second);
    expect(scripted(siege).map(({ x, y }) => [x, y])).toEqual(stops);
    expect(Math.min(seconds[1] - seconds[0], seconds[2] - seconds[1])).toBeGreaterThan(1);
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

describe('the built-in commander', async () => {
  test.each([[1], [2], [3], [7]])(
    'takes gates, statue and crown in turn with %i groups',
    (count) => {
      const groups = Array.from({ length: count }, () => ({ size: Math.ceil(21 / count) }));
      const siege = drill(CASTLE, [[], groups], quick);
      siege.runUntil('crown-captured', 900);
      const deeds = siege.battle.events
        .filter(({ kind }) => kind !== 'order' && kind !== 'life-stone-placed')
        .map(({ kind }) => kind);
      expect(deeds).toEqual(['gate-fell', 'statue-fell', 'gate-fell', 'crown-captured']);
      expect(siege.view().markers.every(({ builtIn }) => builtIn)).toBe(true);
    },
  );

  const night = await example('siege-night');
  const fight = createBattleRunner(gameData);
  /** Where an alliance's first orders send it. */
  const opening = (alliance, style, seed = 1) => {
    const alliances = night.alliances.with(alliance, {
      ...night.alliances[alliance],
      script: { attacking: [], defending: [] },
      ...style,
    });
    const { events } = fight({ ...night, alliances, seed, minutes: 1 });
    const orders = events.filter(
      (event) => event.kind === 'order' && event.alliance === alliance && event.second < 10,
    );
    return new Set(orders.map(({ x, y }) => `${x},${y}`));
  };

  test('attacks at one gate, at several, or over the wall', () => {
    expect(opening(1, { attackStyle: 'one-gate' })).toEqual(new Set(['93,114']));
    const several = [1, 2, 3, 4, 5, 6].map((seed) =>
      opening(1, { attackStyle: 'several-gates' }, seed),
    );
    expect(several.every((gates) => gates.size === 2)).toBe(true);
    expect(new Set(several.flatMap((gates) => [...gates])).size).toBe(3);
    expect(opening(1, { attackStyle: 'over-the-wall' })).toContain('176,212');
  });

  test.each([
    ['sally', ['outside', 'throne room']],
    ['hold-breaches', ['inside', 'throne room']],
    ['throne-room', ['throne room']],
  ])('in the style %s, sends the defence %j', (defenceStyle, places) => {
    const placeOf = (marker) => {
      const [x, y] = marker.split(',').map(Number);
      if (x > 160) return 'throne room';
      return y < 114 ? 'outside' : 'inside';
    };
    expect(new Set([...opening(0, { defenceStyle })].map(placeOf))).toEqual(new Set(places));
  });

  test('takes over a group that is sent to attack a fallen gate, once it is there', () => {
    const structures = [{ kind: 'gate', id: 1, destroyed: true }];
    const siege = drill(CASTLE, [[], [{ size: 20, attack: 'G' }]], { ...quick, structures });
    expect(siege.runUntil('crown-captured', 900)).toBeDefined();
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
    const siege = drill(CASTLE, [[], [{ size: 5, wait: '1' }, { size: 5 }]], quick).run(60);
    expect(
      siege
        .events('order')
        .filter(({ builtIn }) => builtIn)
        .map(({ group }) => group),
    ).not.toContain(1);
    expect(siege.furthestFrom('1', 1, 1)).toBeLessThanOrEqual(3);
  });
});

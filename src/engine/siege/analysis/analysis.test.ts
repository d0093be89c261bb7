import { formatRate, rateOf, compareScripts, oddsOf } from './odds';
import { createBattleRunner, outcomeOf } from './outcome';
import { describe, expect, test } from 'vitest';
import { example, gameData, scenarioOf } from '../../../../test/siege';
import { calibrateRam } from './calibration';
import { reportOf } from './report';
import { breakEvenOf, enemyCountOf, nextSweepPercent, withEnemySize } from './sweep';
import { guessRanges, scenarioOfTrial, trialsFor } from './trials';

const skirmish = await example('skirmish');
const fight = createBattleRunner(gameData);

test.each([
  [5, 10, 0.2366, 0.7634],
  [0, 20, 0, 0.1611],
  [81, 263, 0.2553, 0.3662],
])("Wilson's interval for %i of %i", (count, runs, low, high) => {
  expect(rateOf(count, runs)).toMatchObject({
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  });
});

test('the spread of a time counts only the runs in which it happened', () => {
  const outcomes = [300, undefined, 100, 200].map((fellAt, run) => ({
    winner: run % 2,
    progress: [0.5, 0.5],
    gates: [{ id: 5, fellAt }],
  }));
  expect(oddsOf(outcomes, 1)).toMatchObject({
    wins: { count: 2, runs: 4 },
    gates: [{ id: 5, happened: { count: 3 }, times: { earliest: 100, median: 200, latest: 300 } }],
    firstCapture: { happened: { count: 0 } },
  });
});

test('the median of 9:50 and 12:00 is 10:55', () => {
  const outcomes = [590, 720].map((firstCapture) => ({
    winner: 1,
    gates: [],
    firstCapture,
    progress: [0, 1],
  }));
  expect(oddsOf(outcomes, 1).firstCapture.times).toMatchObject({ lowerQuartile: 623, median: 655 });
});

test.each([
  [5, 0, 0.0625, 'noise'],
  [6, 0, 0.03125, 'first'],
  [2, 12, 0.01294, 'second'],
  [0, 0, 1, 'noise'],
  [1500, 1500, 1, 'noise'],
])(
  '%i seeds won by the first script alone and %i by the second',
  (onlyFirst, onlySecond, chance, better) => {
    const runs = (...counts) => counts.flatMap(([count, winner]) => Array(count).fill({ winner }));
    const first = runs([onlyFirst, 1], [onlySecond, 0], [9, 1]);
    const second = runs([onlyFirst, 0], [onlySecond, 1], [9, 1]);
    expect(compareScripts(first, second, 1)).toEqual({
      onlyFirst,
      onlySecond,
      chance: expect.closeTo(chance, 4),
      better,
    });
  },
);

test("trials cover the range of strength, and scale only the enemy's", () => {
  const trials = trialsFor(gameData, 7, 10, { min: 80, max: 120 });
  const strengths = trials.map(({ enemyStrength }) => enemyStrength).toSorted((a, b) => a - b);
  expect(trials.map(({ seed }) => seed)).toEqual([7, 8, 9, 10, 11, 12, 13, 14, 15, 16]);
  expect([
    strengths[0] <= 85,
    strengths[9] >= 115,
    strengths[0] >= 80,
    strengths[9] <= 120,
  ]).not.toContain(false);
  const { alliances, seed } = scenarioOfTrial(skirmish, 1, { seed: 3, enemyStrength: 85 });
  expect([seed, ...alliances.map(({ groups }) => groups[0].strength)]).toEqual([3, 85, 100]);
});

test("the range of each guess follows the data's figure, within what a scenario may hold", () => {
  expect(guessRanges(gameData.model)).toEqual({
    potions: [3, 30],
    reactionMs: [400, 1500],
    focusPercent: [30, 90],
  });
  expect(
    guessRanges({ ...gameData.model, potions: 0, reactionMs: 8000, focusPercent: 80 }),
  ).toEqual({
    potions: [0, 0],
    reactionMs: [4000, 10_000],
    focusPercent: [40, 100],
  });
});

test("trials range over the enemy's styles and our guesses, but for what the scenario sets", () => {
  const open = scenarioOf([
    { groups: [], potions: undefined },
    { groups: [], focusPercent: 5 },
  ]);
  const fought = (scenario, alliance, read) =>
    new Set(
      trialsFor(gameData, 1, 9, { min: 100, max: 100 }).map((trial) =>
        read(scenarioOfTrial(scenario, 1, trial).alliances[alliance]),
      ),
    );
  expect(fought(open, 0, (enemy) => `${enemy.attackStyle} ${enemy.defenceStyle}`).size).toBe(9);
  expect(fought(open, 0, ({ potions }) => potions).size).toBeGreaterThan(5);
  expect(fought(open, 1, ({ attackStyle, focusPercent }) => attackStyle ?? focusPercent)).toEqual(
    new Set([5]),
  );
});

test.each([
  [0, 40, 'under 5 % (at most 9 %)'],
  [40, 40, 'over 95 % (at least 91 %)'],
  [1, 1000, 'under 5 % (at most 1 %)'],
  [20, 40, '50 % (35 to 65 %)'],
])('%i wins in %i never print as 0 or 100 %%', (wins, runs, text) => {
  expect(formatRate(rateOf(wins, runs))).toBe(text);
});

test('progress tells losing attacks apart, and the two sides of a duel add up to 1', () => {
  const fight = createBattleRunner(gameData);
  const [none, dented, breached] = [0, 1, 5].map(
    (size) =>
      outcomeOf(fight(scenarioOf([[], [{ size, class: 'knight' }]], { minutes: 5 }))).progress,
  );
  expect(none).toEqual([1, 0]);
  expect(dented[1]).toBeGreaterThan(0);
  expect(breached[1]).toBeGreaterThan(2 * dented[1]);
  expect(breached[0] + breached[1]).toBeCloseTo(1);
});

describe('a sweep', () => {
  const scenario = scenarioOf([[{ size: 100 }], [{ size: 100 }]]);
  const sweep = (winsAgainst) => {
    const points = [];
    for (let percent; (percent = nextSweepPercent(scenario, 1, points));) {
      const enemies = enemyCountOf(withEnemySize(scenario, 1, percent), 1);
      points.push({ percent, enemies, wins: rateOf(winsAgainst(enemies), 20) });
    }
    return breakEvenOf(points);
  };

  test.each([[35], [140], [300]])('finds a break-even at %i enemies', (even) => {
    const found = sweep((enemies) => (enemies <= even ? 20 : 0));
    expect(Math.abs(found.enemies - even)).toBeLessThan(even / 10);
    expect([found.surelyWon <= even, found.surelyLost > even]).toEqual([true, true]);
  });

  test('never fights one size twice', () => {
    const few = scenarioOf([[{ size: 3 }], [{ size: 3 }]]);
    const points = [
      { percent: 100, enemies: 3, wins: rateOf(20, 20) },
      { percent: 150, enemies: 4, wins: rateOf(0, 20) },
    ];
    expect(nextSweepPercent(few, 1, points)).toBeUndefined();
  });

  test('says when the odds never tip', () => {
    expect([sweep(() => 20), sweep(() => 0)]).toEqual([
      { kind: 'above', enemies: 800 },
      { kind: 'below', enemies: 10 },
    ]);
  });
});

test.each([[2], [12]])(
  'a ram calibrated to %i minutes takes about that long in battle',
  (minutes) => {
    const group = { size: 30, start: { x: 93, y: 110 } };
    const attacking = [{ when: { second: 0 }, action: 'attack', group: 1, x: 93, y: 114 }];
    const scenario = scenarioOf([[], { groups: [group], script: { attacking } }], {
      minutes: 20,
      seed: 9,
    });
    const claim = { group: scenario.alliances[1].groups[0], gate: 5, seconds: minutes * 60 };
    const { ramPercent } = calibrateRam(gameData, { ...scenario, seed: 1 }, claim);
    const { fellAt } = outcomeOf(fight({ ...scenario, ramPercent })).gates.find(
      ({ id }) => id === 5,
    );
    expect(Math.abs(fellAt / claim.seconds - 1)).toBeLessThan(0.12);
  },
);

test("the report's kills, losses and map of deaths add up, and it bills what fell", () => {
  const battle = fight(skirmish);
  const { alliances, bystanders, deathsByCell, damage } = reportOf(battle);
  const total = (key) => [...alliances, bystanders].reduce((sum, tally) => sum + tally[key], 0);
  const { kills } = outcomeOf(battle);
  expect(kills).toBeGreaterThan(0);
  expect([
    total('kills'),
    total('losses'),
    deathsByCell.reduce((sum, count) => sum + count, 0),
  ]).toEqual([kills, kills, kills]);
  expect(damage).toContainEqual({
    name: 'Gate 5',
    whereabouts: 'outer wall, centre',
    remedy: 'buy-back',
    price: { zen: 9_500_000, jewels: 0 },
  });
});

import { describe, expect, test } from 'vitest';
import { example, gameData as data, scenarioOf } from '../../../../test/siege';
import { openDocument } from '../../documents/document';
import { FIRST_FRESH_RUN } from '../../search/race';
import { createTrialRunner } from '../analysis/outcome';
import { DEFAULT_STRENGTH_RANGE as range } from '../analysis/trials';
import { totalOf, upgradePrice } from '../bill';
import { compileMap } from '../map/compile';
import { partiesOf } from '../parties';
import { phasesOf } from '../phases/phases';
import { emptyGroup } from '../rough-numbers';
import { headcountOf, SCRIPT_PARTS, scenarioKind } from '../scenario';
import { scenarioProblems } from '../scenario-problems';
import { describePlan, verdictOn } from '../wording/advice';
import { advise, ideasFor } from './advise';
import { diagnose } from './diagnose';
import { withIdeas } from './idea';
import { gainOf } from './paired';

const night = await example('siege-night');
const asking = (scenario, ours = 1) => ({ data, scenario, ours, range });

/** Fights nothing: `worthOf` gives the attackers' progress. */
function adviseBy(worthOf, seeds = []) {
  const fight = async (battles) =>
    battles.map(({ seed, alliances }) => {
      seeds.push(seed);
      const progress = 0.3 + (seed % 5) / 50 + worthOf(alliances[1], seed > FIRST_FRESH_RUN);
      return { winner: Number(progress > 0.5), progress: [0, progress] };
    });
  return advise(asking(night), { ideas: ideasFor(asking(night)), battles: 300, fight });
}

describe('a plan', () => {
  test.each([
    ['siege-night', 0],
    ['siege-night', 1],
    ['skirmish', 1],
    ['thornhold', 0],
    ['thornhold', 1],
  ])('for %s, alliance %i, is a sound scenario of the same players', async (name, ours) => {
    const scenario = await example(name);
    const field = compileMap(data, scenario.map);
    const ideas = ideasFor(asking(scenario, ours));
    const together = [...new Map(ideas.map((idea) => [idea.topic, idea])).values()];
    for (const plan of [...ideas.map((idea) => [idea]), together]) {
      const saved = JSON.parse(JSON.stringify(withIdeas(scenario, ours, plan)));
      const opened = openDocument(scenarioKind, 'plan', saved);
      expect(scenarioProblems(data, field, opened)).toEqual([]);
      expect(opened.alliances.map(headcountOf)).toEqual(scenario.alliances.map(headcountOf));
      expect(opened.alliances[1 - ours]).toEqual(scenario.alliances[1 - ours]);
    }
  });

  test('says so if it does away with phases that the user wrote', async () => {
    const skirmish = await example('skirmish');
    const wayIn = ideasFor(asking(skirmish))
      .filter(({ topic }) => topic === 'way in')
      .slice(0, 1);
    const ours = skirmish.alliances[1];
    expect(describePlan(wayIn, ours).at(-1)).toBe('This replaces your attacking phases.');
    expect(describePlan(wayIn, { ...ours, script: { attacking: [], defending: [] } })).toHaveLength(
      1,
    );
  });

  test('names each of its phases', () => {
    const phases = ideasFor(asking(night)).flatMap((idea) =>
      SCRIPT_PARTS.flatMap((part) => phasesOf(withIdeas(night, 1, [idea]).alliances[1], part)),
    );
    expect(phases.map(({ name }) => name)).toContain('Last push');
    expect(phases.filter(({ name }) => !name)).toEqual([]);
  });
});

describe('new parties', () => {
  const group = (members, settings) => ({ ...emptyGroup('Group'), members, ...settings });
  const knights = { class: 'knight', count: 10 };
  const elves = { class: 'support-elf', count: 4 };
  const reseatings = (groups) => {
    const scenario = {
      ...night,
      alliances: night.alliances.with(1, { ...night.alliances[1], groups }),
    };
    return ideasFor(asking(scenario))
      .filter(({ topic }) => topic === 'parties')
      .map((idea) => withIdeas(scenario, 1, [idea]).alliances[1].groups);
  };

  test('each get a support elf, and keep names, jobs and the absent', () => {
    const holder = { class: 'knight', count: 1, name: 'Ayla', job: 'crown', party: 2 };
    const away = { class: 'lord', count: 1, name: 'Bor', absent: true };
    const plans = reseatings([
      group([knights, holder]),
      group([elves, { ...knights, count: 5 }, away]),
    ]);
    expect(plans).toHaveLength(2);
    for (const groups of plans) {
      const parties = groups.flatMap((one) => partiesOf(one, 5));
      expect(
        parties.map((party) => party.filter((it) => it.class === 'support-elf').length),
      ).toEqual([1, 1, 1, 1]);
      expect(parties.flat().filter(({ job }) => job)).toMatchObject([{ name: 'Ayla' }]);
      expect(groups[1].members).toContainEqual(away);
    }
  });

  test('are not offered where they would be the same', () => {
    expect(reseatings([group([elves, { ...knights, count: 16 }])])).toEqual([]);
  });

  test('move nobody into a stronger group, and empty no group', () => {
    expect(reseatings([group([knights], { strength: 150 }), group([elves])])).toEqual([]);
    expect(reseatings([group([{ ...knights, count: 1 }]), group([elves])])).toEqual([]);
  });
});

describe('the advice', () => {
  test('finds what helps, and gives its gain on seeds that the search never saw', async () => {
    const seeds = [];
    const advice = await adviseBy(
      ({ attackStyle }, isFresh) => (attackStyle === 'several-gates' ? (isFresh ? 0.25 : 0.5) : 0),
      seeds,
    );
    const [best] = advice.plans;
    expect(best.scenario.alliances[1].attackStyle).toBe('several-gates');
    expect(best.gain.progress.mean).toBeCloseTo(0.25);
    expect(best.gain.isClear).toBe(true);
    expect(seeds.length).toBeLessThanOrEqual(300);
  });

  test('is to keep yours when a winner was only lucky', async () => {
    const advice = await adviseBy(({ attackStyle }, isFresh) =>
      attackStyle && !isFresh ? 0.4 : 0,
    );
    expect(advice.plans[0].scenario.alliances[1].attackStyle).toBeDefined();
    expect(verdictOn(advice)).toMatch(/^Keep yours/);
  });
});

test('two lucky wins are no clear gain, and eight are', () => {
  const runs = (length, winner) => Array.from({ length }, () => ({ winner, progress: [0, 0] }));
  expect(gainOf(runs(2, 1), runs(2, 0), 1).isClear).toBe(false);
  expect(gainOf(runs(8, 1), runs(8, 0), 1).isClear).toBe(true);
});

describe('upgrades', () => {
  const structures = [{ kind: 'gate', id: 5, life: 2, defence: 0, regen: 0, destroyed: false }];
  const question = asking({ ...night, structures }, 0);

  test('are bought within the budget, on top of what is there', () => {
    const ideas = ideasFor(question, { zen: 9_000_000, jewels: 12 });
    const had = upgradePrice(data, structures[0]);
    expect(ideas.length).toBeGreaterThan(5);
    for (const idea of ideas) {
      const bill = totalOf(idea.structures.map((setting) => upgradePrice(data, setting)));
      expect(bill.zen - had.zen).toBeLessThanOrEqual(9_000_000);
      expect(bill.jewels - had.jewels).toBeLessThanOrEqual(12);
      expect(idea.structures.find(({ id }) => id === 5).life).toBeGreaterThanOrEqual(2);
    }
  });

  test('are refused with a reason when there are none to buy', () => {
    expect(() => ideasFor(question, { zen: 5, jewels: 99 })).toThrow('buys no further upgrade');
    expect(() => ideasFor(asking(night), { zen: 1e9, jewels: 99 })).toThrow('does not own');
  });
});

describe('why we lose', () => {
  const run = createTrialRunner(data);
  const knights = (size, x, y) => [{ class: 'knight', size, start: { x, y } }];
  const hopeless = scenarioOf([knights(12, 93, 108), knights(2, 93, 100)], { minutes: 2 });

  test('names the gate, the killers and a moment to see', async () => {
    const found = await diagnose(asking(hopeless), 2, async (battles) => battles.map(run));
    const [stall, , killers, end] = found.findings;
    expect(stall.text).toContain('stalls at Gate 5 (outer wall, centre), for 2 minutes');
    expect(stall.example).toMatchObject({ x: 93, y: 114 });
    expect(killers.text).toContain('knights make 100 % of its kills, with 12 of its 12');
    expect(end.text).toBe('In 2 of 2 lost runs we never take the crown.');
    expect(found.remedies).toHaveLength(3);
  });

  test('watches a battle without changing it', () => {
    const short = { ...night, minutes: 4 };
    expect(run({ ...short, setbacksOf: 1 }).hash).toBe(run(short).hash);
  });
});

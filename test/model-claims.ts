import { produce } from 'immer';
import { estimateMean } from '../src/engine/search/estimate';
import { createBattleRunner, outcomeOf } from '../src/engine/siege/analysis/outcome';
import { withEnemySize } from '../src/engine/siege/analysis/sweep';
import { randomSieges } from './random-forces';
import { example, gameData } from './siege';

const thornhold = await example('thornhold');
const fight = createBattleRunner(gameData);

/** What never happens counts as the end of the battle. As logarithms, times differ in about per cent. */
const firstOf = (isIt) => (battle) =>
  100 * Math.log(battle.events.find(isIt)?.second ?? battle.endTick / 10);
const MEASURES = {
  'first gate, %': firstOf(({ kind }) => kind === 'gate-fell'),
  'inner gate, %': firstOf(({ kind, gate }) => kind === 'gate-fell' && gate === 1),
  'first capture, %': firstOf(({ kind }) => kind === 'crown-captured'),
  "attackers' progress": (battle) => outcomeOf(battle).progress[1],
  "attackers' losses": ({ state, groups }) =>
    groups.reduce(
      (sum, { alliance, index }) => sum + (alliance === 1 ? state.losses[index] : 0),
      0,
    ),
};

/** A null effect passes 'not …' and 'same' on all but one random stream in several hundred. */
const SLACK = 1.6;
const VERDICTS = {
  rises: ({ low }) => low > 0,
  falls: ({ high }) => high < 0,
  'does not fall': ({ mean, high }) => mean + SLACK * (high - mean) >= 0,
  'does not rise': ({ mean, high }) => mean - SLACK * (high - mean) <= 0,
  'stays the same': ({ mean, high }) => Math.abs(mean) <= SLACK * (high - mean),
};

const gates = (ids, setting) => (scenario) => {
  scenario.structures = ids.map((id) => ({
    kind: 'gate',
    id,
    life: 0,
    defence: 0,
    regen: 0,
    destroyed: false,
    ...setting,
  }));
};
const eachGroup =
  (alliance, change) =>
  ({ alliances }) =>
    alliances[alliance].groups.forEach((group) => void Object.assign(group, change));
const inTheCity = (keeps) => (scenario) => {
  const { plan } = thornhold.map;
  return {
    ...thornhold,
    seed: scenario.seed,
    map: {
      ...thornhold.map,
      plan: { ...plan, buildings: plan.buildings.filter(({ type }) => keeps(type)) },
    },
  };
};
const noTeleports = eachGroup(1, { teleporters: 0 });
const overTheWall = ({ alliances }) => void (alliances[1].attackStyle = 'over-the-wall');

/** Each compares `to` with `from`, which by default is the random siege as it is. */
export const CLAIMS = [
  {
    change: 'Upgrade the outer gates',
    to: gates([4, 5, 6], { life: 2, defence: 2 }),
    measure: 'first gate, %',
    verdict: 'rises',
  },
  {
    change: 'Upgrade one outer gate',
    to: gates([5], { life: 3, defence: 3 }),
    measure: 'inner gate, %',
    verdict: 'does not fall',
  },
  {
    change: 'Upgrade one middle gate',
    to: gates([2], { life: 1 }),
    measure: 'first capture, %',
    verdict: 'does not fall',
  },
  {
    change: 'Upgrade every gate',
    to: gates([1, 2, 3, 4, 5, 6], { life: 2, defence: 2 }),
    measure: 'inner gate, %',
    verdict: 'rises',
  },
  {
    change: 'Double the attackers',
    to: (scenario) => withEnemySize(scenario, 0, 200),
    measure: 'inner gate, %',
    verdict: 'falls',
  },
  {
    change: 'Make the attackers half as strong again',
    to: eachGroup(1, { strength: 150 }),
    measure: 'inner gate, %',
    verdict: 'falls',
  },
  {
    change: 'Destroy an outer and a middle gate beforehand',
    to: gates([2, 5], { destroyed: true }),
    measure: 'inner gate, %',
    verdict: 'does not rise',
  },
  {
    change: 'Destroy a flank gate beforehand',
    to: gates([4], { destroyed: true }),
    measure: 'first capture, %',
    verdict: 'does not rise',
  },
  {
    change: 'Open an outer and a middle gate beforehand',
    to: ({ alliances }) =>
      void (alliances[0].script.defending = [3, 6].map((gate) => ({
        when: { second: 0 },
        action: 'open',
        gate,
      }))),
    measure: 'inner gate, %',
    verdict: 'does not rise',
  },
  {
    change: 'Double the defenders',
    to: (scenario) => withEnemySize(scenario, 1, 200),
    measure: 'first gate, %',
    verdict: 'rises',
  },
  {
    change: 'Let wizards teleport',
    from: noTeleports,
    measure: "attackers' progress",
    verdict: 'does not fall',
  },
  {
    change: 'Let wizards teleport, in an attack over the wall',
    from: (scenario) => {
      noTeleports(scenario);
      overTheWall(scenario);
    },
    to: overTheWall,
    measure: "attackers' progress",
    verdict: 'does not fall',
  },
  {
    change: 'List the groups backwards',
    to: ({ alliances }) => alliances.forEach(({ groups }) => groups.reverse()),
    measure: "attackers' progress",
    verdict: 'stays the same',
  },
  {
    change: 'Give the attackers more potions',
    to: ({ alliances }) => void (alliances[1].potions += 20),
    measure: "attackers' losses",
    verdict: 'falls',
  },
  {
    change: 'Wall a city and give it towers',
    from: inTheCity((type) => !/wall|gate|tower/.test(type)),
    to: inTheCity(() => true),
    measure: 'first capture, %',
    verdict: 'rises',
  },
];

const fought = new Map();

/** On `count` random sieges from that stream, each fought with and without the change on one seed. */
export function testClaim({ from, to, measure, verdict }, count, stream = 1) {
  const valueOf = (siege, change) => {
    const scenario = change ? produce(siege, change) : siege;
    const key = JSON.stringify(scenario);
    if (!fought.has(key)) {
      const battle = fight(scenario);
      fought.set(
        key,
        Object.fromEntries(Object.entries(MEASURES).map(([name, read]) => [name, read(battle)])),
      );
    }
    return fought.get(key)[measure];
  };
  const effect = estimateMean(
    randomSieges(count, stream).map((siege) => valueOf(siege, to) - valueOf(siege, from)),
  );
  const [mean, low, high] = [effect.mean, effect.low, effect.high].map((value) =>
    Number(value.toPrecision(2)),
  );
  return { holds: VERDICTS[verdict](effect), saw: `${mean} (${low} to ${high})` };
}

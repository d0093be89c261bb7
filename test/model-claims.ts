import { produce } from 'immer';
import { createBattleRunner, outcomeOf } from '../src/engine/siege/analysis/outcome';
import { reportOf } from '../src/engine/siege/analysis/report';
import { withEnemySize } from '../src/engine/siege/analysis/sweep';
import { sumOf } from '../src/engine/lists';
import { formatClock } from '../src/engine/siege/time';
import { example, gameData, scenarioOf } from './siege';

const castle = await example('castle');
const thornhold = await example('thornhold');
const fight = createBattleRunner(gameData);

const over = (seeds, scenario, read) =>
  Array.from({ length: seeds }, (_, run) => read(fight({ ...scenario, seed: run + 1 })));
const mean = (values) => sumOf(values, Number) / values.length;
const percent = (share) => `${Math.round(share * 100)} %`;
/** What never happens counts as the end of the battle. */
const first = (kind) => (battle) =>
  battle.events.find((event) => event.kind === kind)?.second ?? battle.endTick / 10;
const meanFirst = (kind, seeds, scenario) => mean(over(seeds, scenario, first(kind)));
const atOnce = (action, group, x, y) => ({ when: { second: 0 }, action, group, x, y });
const withScript = (attacking) =>
  castle.alliances.with(1, { ...castle.alliances[1], script: { attacking, defending: [] } });
const rises = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);
const withCity = (keeps) =>
  produce(thornhold, ({ map: { plan } }) => void (plan.buildings = plan.buildings.filter(keeps)));

/** Whether a share is within sampling error of a range: 2.5 standard errors of a fair coin. */
const isAbout = (share, low, high, runs) =>
  Math.max(low - share, share - high) <= 1.25 / Math.sqrt(runs);

/** What must hold of our model of players. Each takes a number of seeds, and gives what it saw. */
export const CLAIMS = {
  'In castle the first gate falls after some minutes, and the crown is captured in 30 to 70 % of seeds'(
    seeds,
  ) {
    const runs = over(seeds, castle, (battle) => ({
      ...outcomeOf(battle),
      breach: first('gate-fell')(battle),
    }));
    const captured = mean(runs.map(({ firstCapture }) => firstCapture !== undefined));
    const breaches = runs.map(({ breach }) => breach);
    const [earliest, latest] = [Math.min(...breaches), Math.max(...breaches)];
    return {
      holds: earliest > 180 && latest < 900 && captured >= 0.3 && captured <= 0.7,
      saw: `first gate from ${formatClock(earliest)} to ${formatClock(latest)}; captured in ${percent(captured)}`,
    };
  },

  'Mirrored forces win about equally'(seeds) {
    const host = [{ size: 15 }, { size: 10, class: 'ranged' }];
    const scenario = scenarioOf([[], host, host], { map: withCity(() => false).map, minutes: 6 });
    const share = mean(over(seeds * 8, scenario, (battle) => outcomeOf(battle).winner === 1));
    return {
      holds: isAbout(share, 0.5, 0.5, seeds * 8),
      saw: `the first of two equal rivals wins ${percent(share)} of ${seeds * 8}`,
    };
  },

  'More attackers breach sooner'(seeds) {
    const times = [150, 100, 40].map((size) =>
      meanFirst('gate-fell', seeds, { ...withEnemySize(castle, 0, size), minutes: 15 }),
    );
    return {
      holds: rises(times),
      saw: `300, 200 and 80 attackers: ${times.map(formatClock).join(', ')}`,
    };
  },

  'Upgrades delay the breach'(seeds) {
    const times = [0, 1, 3].map((level) => {
      const structures = [4, 5, 6].map((id) => ({
        kind: 'gate',
        id,
        life: level,
        defence: level,
        regen: 0,
        destroyed: false,
      }));
      return meanFirst('gate-fell', seeds, { ...castle, structures, minutes: 25 });
    });
    return { holds: rises(times), saw: `levels 0, 1 and 3: ${times.map(formatClock).join(', ')}` };
  },

  'Cavalry does better on Plains than in Buildings'(seeds) {
    const shares = [
      [93, 95],
      [108, 122],
    ].map(([x, y]) => {
      const force = (troop, dx) => ({
        groups: [{ size: 30, class: troop, start: { x: x + dx, y } }],
        script: { attacking: [atOnce('attack', 1, x, y)], defending: [atOnce('attack', 1, x, y)] },
      });
      const scenario = scenarioOf([force('infantry', -6), force('cavalry', 6)], { minutes: 1 });
      return mean(
        over(
          seeds,
          scenario,
          (battle) => reportOf(battle).alliances[1].kills / outcomeOf(battle).kills,
        ),
      );
    });
    return {
      holds: shares[0] > 0.5 && shares[1] < 0.5,
      saw: `its share of the kills against Infantry: ${shares.map(percent).join(' and ')}`,
    };
  },

  'A sound script beats a careless one'(seeds) {
    const groups = [1, 2, 3, 4, 5, 6];
    const sound = groups.map((group) => atOnce('attack', group, 93, 114));
    // The same order, but the groups leave camp four minutes apart and meet the defence piecemeal.
    const careless = groups.flatMap((group) => [
      atOnce('wait', group, 93, 40),
      { ...atOnce('attack', group, 93, 114), when: { second: (group - 1) * 240 + 6 } },
      { when: { second: Math.max(group - 1, 2) * 240 + 12 }, action: 'release', group },
    ]);
    const felled = [sound, careless].map((script) =>
      mean(
        over(
          seeds,
          { ...castle, alliances: withScript(script), minutes: 25 },
          ({ events }) => events.filter(({ kind }) => kind === 'statue-fell').length,
        ),
      ),
    );
    return {
      holds: felled[0] > felled[1] + 1,
      saw: `all at once against piecemeal, statues felled in 25 minutes: ${felled.map((count) => count.toFixed(1)).join(' and ')}`,
    };
  },

  'A walled city outlasts an open one, and towers add to it'(seeds) {
    const cities = [
      withCity(({ type }) => !/wall|gate|tower/.test(type)),
      withCity(({ type }) => type !== 'guard-tower'),
      thornhold,
    ];
    const times = cities.map((city) => meanFirst('crown-captured', seeds, city));
    return {
      holds: rises(times),
      saw: `open, walled, and with towers: captured at ${times.map(formatClock).join(', ')}`,
    };
  },

  'Teleporters cross walls, but do not take a defended castle by themselves'(seeds) {
    const raid = produce(castle, ({ alliances }) => {
      alliances[1].groups = [1, 2, 3].map(() => ({
        ...alliances[1].groups[0],
        size: 20,
        teleporters: 100,
      }));
    });
    const runs = over(seeds, raid, ({ events }) => new Set(events.map(({ kind }) => kind)));
    const [jumped, captured] = ['wall-jumped', 'crown-captured'].map((kind) =>
      mean(runs.map((kinds) => kinds.has(kind))),
    );
    return {
      holds: jumped === 1 && captured === 0,
      saw: `60 of them jump in ${percent(jumped)} of seeds, and capture in ${percent(captured)}`,
    };
  },

  'A full group kills an undefended, fully upgraded statue'(seeds) {
    const structures = [{ kind: 'statue', id: 3, life: 3, defence: 3, regen: 3 }];
    const ram = {
      groups: [{ size: 50, start: { x: 82, y: 124 } }],
      script: { attacking: [atOnce('attack', 1, 82, 130)] },
    };
    const latest = Math.max(
      ...over(seeds, scenarioOf([[], ram], { structures, minutes: 20 }), first('statue-fell')),
    );
    return { holds: latest < 1200, saw: `50 Infantry, by ${formatClock(latest)} at the latest` };
  },
};

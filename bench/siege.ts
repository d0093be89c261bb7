import { resized, sizeOf } from '../src/engine/siege/model/forces';
import { createBattleRunner, outcomeOf } from '../src/engine/siege/analysis/outcome';
import { fullView } from '../src/engine/siege/sim/full-view';
import { Rehearsal } from '../src/engine/siege/rehearsal/rehearsal';
import type { Scenario } from '../src/engine/siege/scenario';
import { TICKS_PER_SECOND } from '../src/engine/siege/time';
import { formatNumber } from '../src/engine/words';
import { example, gameData } from '../test/siege';
import { inAMaze, withScatteredMarkers, withUnreachableMarkers } from './hard-sieges';
import { median, ms, timed, type Row } from './measure';
import { recastCrowdMs } from './recast';

const BATTLE_SECONDS = 7200;
const SEEKS = 60;

function scaled(scenario: Scenario, factor: number): Scenario {
  const alliances = scenario.alliances.map((alliance) => ({
    ...alliance,
    groups: alliance.groups.map((group) => resized(group, Math.floor(sizeOf(group) * factor))),
  }));
  return { ...scenario, alliances };
}

/** From a cold map, so that finding the routes is counted. */
function wholeBattle(scenario: Scenario): { time: number; kills: string } {
  const { time, result } = timed(() => createBattleRunner(gameData)(scenario));
  return { time, kills: formatNumber(outcomeOf(result).kills) };
}

/** As the odds and the searches fight: on one map, whose routes are known. */
function inABatch(scenario: Scenario): number {
  const fight = createBattleRunner(gameData);
  return median(
    [1, 2, 3, 4, 5, 6, 7].map((seed) => timed(() => fight({ ...scenario, seed })).time),
  );
}

function seeking(scenario: Scenario): Row {
  const rehearsal = Rehearsal.open(gameData, scenario);
  while (!rehearsal.isComputed) rehearsal.computeAhead();
  const times = Array.from({ length: SEEKS }, (_, seek) => {
    const tick = (seek * 44_497) % (BATTLE_SECONDS * TICKS_PER_SECOND);
    return timed(() => fullView(rehearsal.battleAt(tick), 2)).time;
  });
  const measured = `median ${ms(median(times))}, worst ${ms(Math.max(...times))}`;
  return { work: `Seek in full-house, ${SEEKS} places`, measured, target: '100 ms' };
}

export async function siegeBench(): Promise<Row[]> {
  const [castle, fullHouse, city] = await Promise.all(
    ['castle', 'full-house', 'thornhold'].map(example),
  );
  const castles = [11, 12, 13].map((seed) => wholeBattle({ ...castle!, seed }).time);
  const scripted = [11, 12, 13].map(
    (seed) => wholeBattle(withScatteredMarkers({ ...castle!, seed })).time,
  );
  const tenMinutes = { ...castle!, minutes: 10 };
  const hardGround = [
    inAMaze(tenMinutes),
    withUnreachableMarkers(tenMinutes),
    withScatteredMarkers(inAMaze(tenMinutes)),
  ].map((scenario) => ms(wholeBattle(scenario).time));
  const peer = await recastCrowdMs();
  const full = wholeBattle(fullHouse!);
  const largest = wholeBattle({ ...scaled(fullHouse!, 2.5), minutes: 30 });
  const crowdedCity = wholeBattle(scaled(city!, 10));
  const perSecond = full.time / BATTLE_SECONDS;
  return [
    {
      work: `full-house, each simulated second (${full.kills} kills in all)`,
      measured: `${ms(perSecond)}: ${Math.round(peer / perSecond)} times faster`,
      beside: `recast Crowd, only walking 4,000: ${ms(peer)}`,
      target: '60 times',
    },
    {
      work: '70 against 70, all 120 minutes, in a batch',
      measured: ms(inABatch(scaled(castle!, 0.35))),
      target: '300 ms',
    },
    { work: 'castle, all 120 minutes', measured: ms(median(castles)), target: '2,000 ms' },
    {
      work: 'castle with a script of 1,000 different markers',
      measured: `${ms(median(scripted))}: ${(median(scripted) / median(castles)).toFixed(1)} times the plain battle`,
      target: '1.5 times',
    },
    {
      work: 'Ten minutes of castle: in a maze; with 1,000 markers out of reach; with 1,000 in a maze',
      measured: hardGround.join('; '),
      target: '3,000 ms',
    },
    {
      work: `10,000 players, each simulated second (${largest.kills} kills in 30 minutes)`,
      measured: ms(largest.time / 1800),
    },
    {
      work: 'Siege of a city by ten times its forces, all 30 minutes',
      measured: ms(crowdedCity.time),
    },
    seeking(fullHouse!),
  ];
}

import { progressOf } from './progress';
import { SetbackLog, type Setbacks } from './setbacks';
import type { GameData } from '../../data/game-data';
import { sumOf } from '../../lists';
import { hasSameArena } from '../rehearsal/revision';
import { advanceTo, isOver } from '../sim/advance';
import type { Arena } from '../sim/arena';
import type { Battle } from '../sim/battle';
import { createBattle } from '../sim/create';
import { defenderOf, hashOf, tickOf } from '../sim/state';
import { prepareArena } from '../prepare';
import type { Scenario } from '../scenario';
import { refuseProblems, scenarioProblems } from '../scenario-problems';
import { NEVER, secondOf, TICKS_PER_SECOND } from '../time';

/** What the odds keep of one battle. Times are in seconds, and left out for what never happened. */
export interface BattleOutcome {
  winner: number;
  hash: string;
  kills: number;
  gates: { id: number; fellAt?: number }[];
  /** When the first gate or wall fell. */
  firstBreach?: number;
  firstCapture?: number;
  captures: number;
  /** For each alliance, from 0 to 1. */
  progress: number[];
  /** Only if the trial asked for them. */
  setbacks?: Setbacks;
}

export interface TrialScenario extends Scenario {
  /** The runner stops soon after the first capture, and only that is told by its outcome. */
  untilCapture?: boolean;
  /** The alliance whose setbacks the outcome is to tell. */
  setbacksOf?: number;
}

/** Gives the outcomes in the order of the scenarios. */
export type Fight = (scenarios: TrialScenario[]) => Promise<BattleOutcome[]>;

export function outcomeOf(battle: Battle): BattleOutcome {
  const { state, arena } = battle;
  const firstCapture = state.firstCapture[0]!;
  const firstBreach = arena.structures
    .filter(({ kind, destroyed }) => (kind === 'gate' || kind === 'wall') && !destroyed)
    .reduce((first, { index }) => Math.min(first, state.fellTick[index]!), NEVER);
  return {
    winner: defenderOf(state),
    hash: hashOf(state),
    kills: state.deaths[0]!,
    gates: arena.gates
      .filter(({ destroyed }) => !destroyed)
      .map(({ index, id }) => {
        const tick = state.fellTick[index]!;
        return { id, fellAt: tick === NEVER ? undefined : secondOf(tick) };
      }),
    firstBreach: firstBreach === NEVER ? undefined : secondOf(firstBreach),
    firstCapture: firstCapture === NEVER ? undefined : firstCapture,
    captures: sumOf([...state.captures], Number),
    progress: progressOf(battle),
  };
}

/** Fights scenarios to their end. Runs in a row on the same map share its routes, so keep one runner for each core. */
export function createBattleRunner(
  data: GameData,
): (scenario: TrialScenario, eachSecond?: (battle: Battle) => void) => Battle {
  let last: { scenario: Scenario; arena: Arena } | undefined;
  return (scenario, eachSecond) => {
    if (last && hasSameArena(last.scenario, scenario)) {
      refuseProblems(scenario.name, scenarioProblems(data, last.arena.field, scenario));
    } else {
      last = { scenario, arena: prepareArena(data, scenario) };
    }
    const battle = createBattle(last.arena, scenario);
    const { untilCapture } = scenario;
    const stride = untilCapture || eachSecond ? TICKS_PER_SECOND : battle.endTick;
    while (!isOver(battle) && (!untilCapture || battle.state.firstCapture[0] === NEVER)) {
      advanceTo(battle, tickOf(battle.state) + stride);
      eachSecond?.(battle);
    }
    return battle;
  };
}

/** The same, keeping only what the odds need. */
export function createTrialRunner(data: GameData): (scenario: TrialScenario) => BattleOutcome {
  const run = createBattleRunner(data);
  return (scenario) => {
    if (scenario.setbacksOf === undefined) return outcomeOf(run(scenario));
    const log = new SetbackLog(scenario.setbacksOf);
    const battle = run(scenario, (running) => log.note(running));
    return { ...outcomeOf(battle), setbacks: log.close(battle) };
  };
}

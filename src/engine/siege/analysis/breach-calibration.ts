import type { GameData } from '../../data/game-data';
import { prepareArena } from '../prepare';
import { MOST_RAM_PERCENT, type Scenario } from '../scenario';
import { advanceTo, isOver } from '../sim/advance';
import { createBattle } from '../sim/create';
import { tickOf } from '../sim/state';
import { TICKS_PER_SECOND } from '../time';
import type { Calibration } from './calibration';
import { trialsFor } from './trials';

const SEEDS = 3;
/** A battle that has no breach by so many times the real one is not fought on. */
const PATIENCE = 2;
const CLOSE_ENOUGH = 0.02;

/**
 * The `ramPercent` at which the scenario's first gate falls nearest to the second at which a real one
 * did, as the middle of three seeds. Undefined if no value brings a gate down in twice that time.
 */
export function calibrateBreach(
  data: GameData,
  scenario: Scenario,
  realSeconds: number,
): Calibration | undefined {
  const arena = prepareArena(data, scenario);
  const gates = arena.gates.filter(({ destroyed }) => !destroyed);
  const seeds = trialsFor(data, scenario.seed, SEEDS, { min: 100, max: 100 }).map(
    ({ seed }) => seed,
  );
  const breachIn = (ramPercent: number, seed: number): number => {
    const battle = createBattle(arena, { ...scenario, ramPercent, seed });
    for (let second = 1; second <= PATIENCE * realSeconds && !isOver(battle); second++) {
      advanceTo(battle, tickOf(battle.state) + TICKS_PER_SECOND);
      if (gates.some(({ index }) => battle.state.structureHealth[index] === 0)) return second;
    }
    return Infinity;
  };

  let best: Calibration | undefined;
  const missOf = (seconds = Infinity): number => Math.abs(seconds - realSeconds);
  // The march to the gate takes the same time at any damage, so the search halves a range of ratios.
  for (let [low, high] = [1, MOST_RAM_PERCENT]; low <= high;) {
    const ramPercent = Math.round(Math.sqrt(low * high));
    const times = seeds.map((seed) => breachIn(ramPercent, seed));
    const seconds = times.toSorted((a, b) => a - b)[SEEDS >> 1]!;
    if (missOf(seconds) < missOf(best?.seconds)) best = { ramPercent, seconds };
    if (missOf(seconds) <= CLOSE_ENOUGH * realSeconds) break;
    if (seconds > realSeconds) low = ramPercent + 1;
    else high = ramPercent - 1;
  }
  return best;
}

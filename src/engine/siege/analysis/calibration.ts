import { lowestBy } from '../../lists';
import { sizeOf, type Group } from '../model/forces';
import type { GameData } from '../../data/game-data';
import { InputError } from '../../input-error';
import { clamp } from '../../numbers';
import { advanceTo, isOver } from '../sim/advance';
import { createBattle } from '../sim/create';
import { tickOf } from '../sim/state';
import { findStructure } from '../map/battlefield';
import { compileMap } from '../map/compile';
import { prepareArena } from '../prepare';
import { MOST_MINUTES } from '../model/fields';
import { MOST_RAM_PERCENT, type Scenario } from '../scenario';
import { TICKS_PER_SECOND } from '../time';
import { settingOf } from '../upgrades';

/** "Our ram breaks this gate in so many seconds", unopposed, from its first blow. */
export interface RamClaim {
  group: Group;
  gate: number;
  seconds: number;
}

export interface Calibration {
  /** The value for the scenario's `ramPercent`. */
  ramPercent: number;
  /** What the ram takes at that value. It differs from the claim when that is out of the model's range. */
  seconds: number;
}

const ROUNDS = 4;

export function calibrateRam(data: GameData, scenario: Scenario, claim: RamClaim): Calibration {
  const timeAt = ramTimer(data, scenario, claim);
  const tried: Calibration[] = [];
  for (let ramPercent = 100; tried.length < ROUNDS;) {
    const seconds = timeAt(ramPercent);
    tried.push({ ramPercent, seconds });
    ramPercent = clamp(Math.round((ramPercent * seconds) / claim.seconds), 1, MOST_RAM_PERCENT);
  }
  return lowestBy(tried, ({ seconds }) => Math.abs(seconds - claim.seconds))!;
}

/** Times the group alone against the gate, with the other gates out of its way. */
function ramTimer(
  data: GameData,
  scenario: Scenario,
  { group, gate }: RamClaim,
): (ramPercent: number) => number {
  const field = compileMap(data, scenario.map);
  const index = findStructure(field, 'gate', gate);
  const target = field.structures[index];
  if (!target) throw new InputError(scenario.name, `this map has no gate ${gate}`);
  if (sizeOf(group) === 0) throw new InputError(group.name, 'has no players to ram with');

  const order = {
    when: { second: 0 },
    action: 'attack',
    group: 1,
    x: target.x,
    y: target.y,
  } as const;
  const drill: Scenario = {
    ...scenario,
    minutes: MOST_MINUTES,
    bystanders: 0,
    structures: field.structures
      .filter(({ kind }) => kind === 'gate')
      .map(({ id }) => ({ ...settingOf(scenario.structures, 'gate', id), destroyed: id !== gate })),
    alliances: [
      { ...scenario.alliances[0]!, groups: [], script: { attacking: [], defending: [] } },
      { ...scenario.alliances[1]!, groups: [group], script: { attacking: [order], defending: [] } },
    ],
  };
  const arena = prepareArena(data, drill);

  return (ramPercent) => {
    const battle = createBattle(arena, { ...drill, ramPercent });
    const { state } = battle;
    let seconds = 0;
    while (state.structureHealth[index]! > 0 && !isOver(battle)) {
      advanceTo(battle, tickOf(state) + TICKS_PER_SECOND);
      if (state.damageTaken[index]! > 0) seconds++;
    }
    if (seconds === 0) throw new InputError(group.name, `never lands a blow on gate ${gate}`);
    return seconds;
  };
}

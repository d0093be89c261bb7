import type { GameData } from '../data/game-data';
import { createArena, type Arena } from './sim/arena';
import { compileMap } from './map/compile';
import type { Scenario } from './scenario';
import { refuseProblems, scenarioProblems } from './scenario-problems';

/** The arena for a scenario, or an InputError that names its first problem. */
export function prepareArena(data: GameData, scenario: Scenario, source = scenario.name): Arena {
  const field = compileMap(data, scenario.map);
  refuseProblems(source, scenarioProblems(data, field, scenario));
  return createArena(data, field, scenario.structures);
}

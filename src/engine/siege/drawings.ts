import type { Scenario } from './scenario';

/** The scenario that is fought. Drawings and phases explain a battle, and never decide one. */
export function withoutDrawings(scenario: Scenario): Scenario {
  const alliances = scenario.alliances.map((alliance) => ({
    ...alliance,
    drawing: undefined,
    phases: undefined,
  }));
  return { ...scenario, alliances };
}

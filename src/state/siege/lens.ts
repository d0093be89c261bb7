import { create } from 'zustand';
import { scenarioOfTrial, type Trial } from '../../engine/judging/trials';
import type { Alliance, Scenario } from '../../engine/siege/scenario';

/** Another script for our alliance, to compare ours with. */
export interface Rival {
  name: string;
  script: Alliance['script'];
}

/** One run of an estimate, shown in place of the scenario's own seed. */
export interface Watching {
  trial: Trial;
  ours: number;
  /** Set if the run followed that script and not ours. */
  rival?: Rival;
}

/** How the open scenario is being looked at. None of it is saved or undone. */
export const useLens = create<{ isCommanderView: boolean; watching?: Watching }>(() => ({
  isCommanderView: false,
}));

export function withScript(
  scenario: Scenario,
  ours: number,
  script?: Alliance['script'],
): Scenario {
  if (!script) return scenario;
  const alliances = scenario.alliances.map((it, index) =>
    index === ours ? { ...it, script } : it,
  );
  return { ...scenario, alliances };
}

export function watchedScenario(scenario: Scenario, { trial, ours, rival }: Watching): Scenario {
  return scenarioOfTrial(withScript(scenario, ours, rival?.script), ours, trial);
}

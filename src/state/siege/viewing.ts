import { create } from 'zustand';
import { scenarioOfTrial, type Trial } from '../../engine/siege/analysis/trials';
import type { Alliance, Scenario } from '../../engine/siege/scenario';
import { withSuffix } from '../documents/config';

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
export const useViewing = create<{ isCommanderView: boolean; watching?: Watching }>(() => ({
  isCommanderView: false,
}));

export function withScript(
  scenario: Scenario,
  ours: number,
  script?: Alliance['script'],
): Scenario {
  if (!script) return scenario;
  const alliances = scenario.alliances.map((it, index) =>
    index === ours ? { ...it, script, phases: undefined } : it,
  );
  return { ...scenario, alliances };
}

export function watchedScenario(scenario: Scenario, { trial, ours, rival }: Watching): Scenario {
  return scenarioOfTrial(withScript(scenario, ours, rival?.script), ours, trial);
}

/** The run under a name that tells it from the scenario. */
export function runAsScenario(scenario: Scenario, watching: Watching): Scenario {
  return withSuffix(watchedScenario(scenario, watching), `seed ${watching.trial.seed}`);
}

/** "seed 3, enemy at 95 %, with “Coup”". */
export function describeRun({ trial, rival }: Watching): string {
  const script = rival ? `, with “${rival.name}”` : '';
  return `seed ${trial.seed}, enemy at ${trial.enemyStrength} %${script}`;
}

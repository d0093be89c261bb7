import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { GameData } from '../../engine/data/game-data';
import { scenarioOfTrial, type Trial } from '../../engine/judging/trials';
import type { Alliance, Scenario } from '../../engine/siege/scenario';
import { scenarioProblems } from '../../engine/siege/scenario-problems';
import { LocalSource, type ScriptOrder } from '../../feed/local/local-source';
import { withCommand } from '../../feed/local/script-orders';
import { useDesk } from './desk';
import { fieldOf } from './maps';
import { editAlliance } from './scenarios';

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

function writeOrder({ alliance, part, second, command }: ScriptOrder): void {
  editAlliance(
    alliance,
    ({ script }) => (script[part] = withCommand(script[part], second, command)),
  );
  // An order goes into the scenario's own script, so that is the one to watch from now on.
  const { watching } = useLens.getState();
  if (watching?.rival) useLens.setState({ watching: { ...watching, rival: undefined } });
}

/** Runs the scenario in a worker while the caller is mounted, and follows every edit to it. */
export function useRehearsal(
  data: GameData,
  scenario: Scenario,
): { source: LocalSource; problems: string[] } {
  const { isCommanderView, watching } = useLens();
  const ours = useDesk(({ alliance }) => alliance);
  const { field, fault } = useMemo(() => fieldOf(data, scenario.map), [data, scenario.map]);
  const { problems, staging } = useMemo(() => {
    const shown = watching ? watchedScenario(scenario, watching) : scenario;
    const found = fault
      ? [fault]
      : scenarioProblems(data, field, shown).map(({ place, cause }) => `${place}: ${cause}`);
    return { problems: found, staging: { scenario: shown, field, canRun: found.length === 0 } };
  }, [data, field, fault, scenario, watching]);

  const [source] = useState(() => new LocalSource(data, staging, writeOrder));
  useEffect(() => {
    source.start();
    return () => source.stop();
  }, [source]);
  useLayoutEffect(() => source.load(staging), [source, staging]);
  const commander = isCommanderView ? Math.min(ours, scenario.alliances.length - 1) : undefined;
  useEffect(() => source.setCommander(commander), [source, commander]);
  return { source, problems };
}

import { produce } from 'immer';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { GameData } from '../../engine/data/game-data';
import { isSame } from '../../engine/same';
import { moveOffBlockedGround } from '../../engine/siege/blocked-places';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import { withoutDrawings } from '../../engine/siege/drawings';
import type { Alliance, Scenario, ScriptPart } from '../../engine/siege/scenario';
import { roleProblem } from '../../engine/siege/scenario-problems';
import { partsOf } from '../../engine/siege/model/command';
import { LocalSource, type MapOrder, type ScriptOrder } from '../../feed/local/local-source';
import { toast } from '../toasts';
import { useOurs, useSiegeEditor } from './editor';
import { addOrderToScript, openPhaseOf } from './phases';
import { useViewing, watchedScenario } from './viewing';
import { battlefieldOrFallback, problemsOf } from './maps';
import { useOpenings } from './openings';
import { editScenario, scenarios } from './scenarios';

/** Where the battle was left, for a return from another screen or a change of the game data. */
let bookmark: { opening: number; second: number; speed: number } | undefined;

/** Returns a function that stops it. */
function resume(source: LocalSource): () => void {
  const opening = useOpenings.getState();
  source.start();
  if (bookmark?.opening === opening) {
    source.seek(bookmark.second);
    source.setSpeed(bookmark.speed);
  }
  return () => {
    bookmark = { opening, second: source.second, speed: source.status.value.speed };
    source.stop();
  };
}

function refusalOf(
  field: Battlefield,
  { name, groups }: Alliance,
  part: ScriptPart,
  order: MapOrder,
): string | undefined {
  const noGroups =
    groups.length === 0 ? `${name} has no groups to order. Add one under Forces.` : undefined;
  switch (order.kind) {
    case 'route':
      return noGroups;
    case 'command': {
      if (noGroups && partsOf(order.command).group !== undefined) return noGroups;
      const problem = roleProblem(field, part, order.command);
      return problem && `The open phase is for ${part}, and ${problem}.`;
    }
  }
}

/** Into the open phase, or else at the playhead. */
function writeOrder({ alliance, part, second, order }: ScriptOrder, field: Battlefield): void {
  const { present } = scenarios.session!;
  const ours = present.alliances[alliance]!;
  const open = alliance === useSiegeEditor.getState().alliance ? openPhaseOf(ours) : undefined;
  const address = open ?? { part, when: { second } };
  const refusal = refusalOf(field, ours, address.part, order);
  if (refusal) return toast(refusal);
  const next = produce(present, ({ alliances }) =>
    addOrderToScript(alliances[alliance]!, address, order, field),
  );
  // A click on water or rock means the ground beside it. Older places move only when the user says so.
  const hasOlderPlaces = moveOffBlockedGround(field, present).moves.length > 0;
  editScenario(() => (hasOlderPlaces ? next : moveOffBlockedGround(field, next).scenario));
  // An order goes into the scenario's own script, so that is the one to watch from now on.
  const { watching } = useViewing.getState();
  if (watching?.rival) useViewing.setState({ watching: { ...watching, rival: undefined } });
}

/** The same object for as long as only drawings and phases' notes change, so that the battle is left alone. */
function useWithoutDrawings(edited: Scenario): Scenario {
  const latest = withoutDrawings(edited);
  const [kept, keep] = useState(latest);
  if (isSame(kept, latest)) return kept;
  keep(latest);
  return latest;
}

/** Runs the scenario in a worker while the caller is mounted, and follows every edit to it. */
export function useRehearsal(
  data: GameData,
  edited: Scenario,
): { source: LocalSource; problems: string[] } {
  const scenario = useWithoutDrawings(edited);
  const { isCommanderView, watching } = useViewing();
  const ours = useOurs(scenario);
  const { field, fault } = useMemo(
    () => battlefieldOrFallback(data, scenario.map),
    [data, scenario.map],
  );
  const { problems, loaded } = useMemo(() => {
    const shown = watching ? watchedScenario(scenario, watching) : scenario;
    const found = problemsOf(data, { field, fault }, shown);
    return { problems: found, loaded: { scenario: shown, field, canRun: found.length === 0 } };
  }, [data, field, fault, scenario, watching]);

  const [source] = useState(() => new LocalSource(data, loaded, writeOrder));
  useEffect(() => resume(source), [source]);
  useLayoutEffect(() => source.load(loaded), [source, loaded]);
  const commander = isCommanderView ? ours : undefined;
  useEffect(() => source.setCommander(commander), [source, commander]);
  return { source, problems };
}

import { useMemo, type ReactNode } from 'react';
import { moveOffBlockedGround } from '../../engine/siege/blocked-places';
import { refit } from '../../engine/siege/refit';
import type { Scenario } from '../../engine/siege/scenario';
import { listOf } from '../../engine/words';
import type { LocalSource } from '../../feed/local/local-source';
import { useIsBriefing } from '../../state/siege/briefing';
import { useGameData } from '../../state/siege/game-data';
import { battlefieldOrFallback, moveToMap } from '../../state/siege/maps';
import { describeRun, runAsScenario, useViewing } from '../../state/siege/viewing';
import { editScenario, scenarios } from '../../state/siege/scenarios';
import { useStatus } from '../../state/siege/use-source';
import { addAndShow } from '../documents/actions';
import { Banner } from '../ui/Notice';

interface BannersProps {
  source: LocalSource;
  scenario: Scenario;
  problems: string[];
}

/** Says when the map shows something other than the scenario's own battle, and offers a way back. */
export function Banners({ source, scenario, problems }: BannersProps): ReactNode {
  const isBriefing = useIsBriefing();
  const failure = useStatus(source, 'failure');
  return (
    <>
      {problems.length > 0 && <Problems scenario={scenario} problems={problems} />}
      {problems.length === 0 && !isBriefing && <BlockedPlaces scenario={scenario} />}
      {failure !== undefined && (
        <Banner
          tone="refusal"
          actions={[{ label: 'Start it again', variant: 'primary', run: () => source.start() }]}
        >
          <strong>The simulator stopped.</strong> Your scenario is safe. ({failure})
        </Banner>
      )}
      <Watching scenario={scenario} />
    </>
  );
}

function Problems({ scenario, problems }: Omit<BannersProps, 'source'>): ReactNode {
  const data = useGameData();
  const { field, fault } = battlefieldOrFallback(data, scenario.map);
  const canDrop = !fault && refit(data, field, scenario).dropped.length > 0;
  const drop = { label: 'Remove what does not fit', run: () => moveToMap(data, scenario.map) };
  return (
    <Banner tone="refusal" actions={[canDrop && drop]}>
      <strong>This scenario cannot run yet.</strong> {listOf(problems)}.
    </Banner>
  );
}

/** The simulator makes these moves by itself, so the scenario runs whether or not they are saved. */
function BlockedPlaces({ scenario }: { scenario: Scenario }): ReactNode {
  const data = useGameData();
  const { field } = useMemo(() => battlefieldOrFallback(data, scenario.map), [data, scenario.map]);
  const moved = useMemo(() => moveOffBlockedGround(field, scenario), [field, scenario]);
  if (moved.moves.length === 0) return null;
  const save = { label: 'Save the new places', run: () => editScenario(() => moved.scenario) };
  return (
    <Banner actions={[save]}>
      <strong>On blocked ground:</strong> {listOf(moved.moves, 1)}.
    </Banner>
  );
}

function Watching({ scenario }: { scenario: Scenario }): ReactNode {
  const watching = useViewing((viewing) => viewing.watching);
  if (!watching) return null;
  const keep = (): void => addAndShow(scenarios, runAsScenario(scenario, watching));
  const actions = [
    { label: 'Keep it as a scenario', run: keep },
    { label: 'Stop watching', run: () => useViewing.setState({ watching: undefined }) },
  ];
  return (
    <Banner actions={actions}>
      <strong>Watching one run:</strong>
      {` ${describeRun(watching)}.`}
    </Banner>
  );
}

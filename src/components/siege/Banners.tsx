import type { ReactNode } from 'react';
import { refit } from '../../engine/siege/refit';
import type { Scenario } from '../../engine/siege/scenario';
import { listOf } from '../../engine/words';
import type { LocalSource } from '../../feed/local/local-source';
import { useGameData } from '../../state/siege/game-data';
import { fieldOf, moveTo } from '../../state/siege/maps';
import { describeRun, runAsScenario, useLens } from '../../state/siege/lens';
import { scenarios } from '../../state/siege/scenarios';
import { useStatus } from '../../state/siege/use-source';
import { addAndShow } from '../documents/actions';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Notice';

interface BannersProps {
  source: LocalSource;
  scenario: Scenario;
  problems: string[];
}

/** Why the battle on the map is not simply the scenario's own, and the way back. */
export function Banners({ source, scenario, problems }: BannersProps): ReactNode {
  const failure = useStatus(source, 'failure');
  return (
    <>
      {problems.length > 0 && <Problems scenario={scenario} problems={problems} />}
      {failure !== undefined && (
        <Banner
          tone="refusal"
          actions={
            <Button small variant="primary" onClick={() => source.start()}>
              Start it again
            </Button>
          }
        >
          <strong>The simulator stopped.</strong> Your scenario is untouched. ({failure})
        </Banner>
      )}
      <Watching scenario={scenario} />
    </>
  );
}

function Problems({ scenario, problems }: Omit<BannersProps, 'source'>): ReactNode {
  const data = useGameData();
  const { field, fault } = fieldOf(data, scenario.map);
  const canDrop = !fault && refit(data, field, scenario).dropped.length > 0;
  const drop = (
    <Button small onClick={() => moveTo(data, scenario.map)}>
      Drop what does not fit
    </Button>
  );
  return (
    <Banner tone="refusal" actions={canDrop && drop}>
      <strong>This scenario cannot run yet.</strong> {listOf(problems)}.
    </Banner>
  );
}

function Watching({ scenario }: { scenario: Scenario }): ReactNode {
  const watching = useLens((lens) => lens.watching);
  if (!watching) return null;
  const keep = (): void => addAndShow(scenarios, runAsScenario(scenario, watching));
  const actions = (
    <>
      <Button small onClick={keep}>
        Keep it as a scenario
      </Button>
      <Button small onClick={() => useLens.setState({ watching: undefined })}>
        Stop watching
      </Button>
    </>
  );
  return (
    <Banner actions={actions}>
      <strong>Watching one run:</strong>
      {` ${describeRun(watching)}.`}
    </Banner>
  );
}

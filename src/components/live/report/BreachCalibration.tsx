import type { ReactNode } from 'react';
import type { Scenario } from '../../../engine/siege/scenario';
import { formatClock } from '../../../engine/siege/time';
import { withSuffix } from '../../../state/documents/config';
import { useBreachCalibration } from '../../../state/live/forecast';
import { scenarios } from '../../../state/siege/scenarios';
import { addAndShow } from '../../documents/actions';
import panels from '../../siege/Panels.module.css';
import { Button } from '../../ui/Button';
import { Notice } from '../../ui/Notice';

interface Props {
  id: string;
  scenario: Scenario;
  /** When the first gate really fell. */
  seconds: number;
}

export function BreachCalibration({ id, scenario, seconds }: Props): ReactNode {
  const { data: found, error, isFetching, refetch } = useBreachCalibration(id, scenario, seconds);
  const real = formatClock(seconds);
  if (found === null)
    return (
      <Notice tone="warning" title={`The simulator cannot make the first gate fall near ${real}.`}>
        Check this scenario's forces and orders.
      </Notice>
    );
  if (found) {
    const calibrated = withSuffix({ ...scenario, ramPercent: found.ramPercent }, 'calibrated');
    return (
      <>
        <output>
          {`With damage to gates at ${found.ramPercent}\u00a0% in place of ${scenario.ramPercent}\u00a0%, the first gate falls at ${formatClock(found.seconds)}. That is as near to ${real} as the simulator gets.`}
        </output>
        <Button variant="primary" onClick={() => addAndShow(scenarios, calibrated)}>
          Open a calibrated copy
        </Button>
      </>
    );
  }
  return (
    <>
      <Button disabled={isFetching} onClick={() => void refetch()}>
        {isFetching ? 'Calibrating…' : 'Calibrate from this battle'}
      </Button>
      {error && <Notice tone="refusal">{`${error.message}.`}</Notice>}
      <p className={panels.note}>
        Adjusts all damage to gates, so that the first gate also falls at {real} in the simulator.
        First give the scenario the forces that really fought. One battle is only a rough guide.
      </p>
    </>
  );
}

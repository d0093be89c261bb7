import type { ReactNode } from 'react';
import { phaseName } from '../../../engine/siege/phases/phases';
import type { Scenario } from '../../../engine/siege/scenario';
import { useOurs } from '../../../state/siege/editor';
import { openPhase, useOpenPhase } from '../../../state/siege/phases';
import { Button } from '../../ui/Button';
import styles from './Phases.module.css';

/** Says where a click on the map goes, also while the Orders panel is out of sight. */
export function OpenPhaseStrip({ scenario }: { scenario: Scenario }): ReactNode {
  const phase = useOpenPhase(scenario.alliances[useOurs(scenario)]!);
  if (!phase) return null;
  return (
    <div className={styles.strip}>
      <output>
        Orders and drawing go into <strong>{phaseName(phase, phase.index)}</strong>
      </output>
      <Button small onClick={() => openPhase(undefined)}>
        Close the phase
      </Button>
    </div>
  );
}

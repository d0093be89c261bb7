import type { Scenario } from '../../engine/siege/scenario';
import type { SiegeSource } from '../../feed/source';

/** What a panel needs to edit the scenario beside its running battle. */
export interface PanelProps {
  source: SiegeSource;
  scenario: Scenario;
}

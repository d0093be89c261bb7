import type { OddsQuestion } from '../../engine/siege/advice/paired';
import type { Scenario } from '../../engine/siege/scenario';
import type { SiegeSource } from '../../feed/source';

/** What a panel needs to edit the scenario beside its running battle. */
export interface PanelProps {
  source: SiegeSource;
  scenario: Scenario;
}

/** The odds that are asked about, and the source in which a run can be watched. */
export interface OddsProps {
  source: SiegeSource;
  question: OddsQuestion;
}

import type { LinkKind } from '../../documents/link';
import { scenarioKind, type Scenario } from '../scenario';
import { packScenario, unpackScenario } from './packed-scenario';

export const scenarioLink: LinkKind<Scenario> = {
  document: scenarioKind,
  screen: 'siege',
  code: 2,
  packing: { pack: packScenario, unpack: unpackScenario },
};

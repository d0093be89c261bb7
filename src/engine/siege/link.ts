import type { LinkKind } from '../documents/link';
import { scenarioKind, type Scenario } from './scenario';

export const scenarioLink: LinkKind<Scenario> = {
  document: scenarioKind,
  screen: 'siege',
  code: 2,
};

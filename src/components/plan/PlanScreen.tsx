import type { ReactNode } from 'react';
import { useCityRules } from '../../state/city-rules';
import { Workspace } from '../shell/Workspace';

export function PlanScreen(): ReactNode {
  const { buildings, plots } = useCityRules();
  return (
    <Workspace
      left={{
        label: 'Buildings',
        content: buildings.map(({ id, name }) => <p key={id}>{name}</p>),
      }}
      right={{ label: 'City', content: plots.map(({ id, zone }) => <p key={id}>{zone}</p>) }}
    >
      {null}
    </Workspace>
  );
}

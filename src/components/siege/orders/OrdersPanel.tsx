import type { ReactNode } from 'react';
import { defenderIn, markersFor } from '../../../feed/readings';
import { takeCommand, useCommanded } from '../../../state/siege/editor';
import { useFrameOf } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { Select } from '../../ui/Select';
import type { PanelProps } from '../panel-props';
import panels from '../Panels.module.css';
import { GroupList } from './GroupList';
import { Script } from './Script';

export function OrdersPanel({ source, scenario }: PanelProps): ReactNode {
  const { alliance, group } = useCommanded(source);
  const defender = useFrameOf(source, defenderIn);
  const isOurs = useFrameOf(source, (frame) =>
    markersFor(frame, alliance).some((marker) => marker.group === group && !marker.builtIn),
  );
  const options = scenario.alliances.map(({ name }, value) => ({
    value,
    label:
      defender === undefined ? name : `${name} (${value === defender ? 'defends' : 'attacks'})`,
  }));
  return (
    <>
      <Select label="You command" value={alliance} options={options} onChange={takeCommand} />
      <GroupList source={source}>
        <Button
          small
          variant="quiet"
          className={panels.add}
          disabled={!isOurs}
          onClick={() => source.order?.(alliance, { action: 'release', group })}
        >
          Hand back to the built-in commander
        </Button>
      </GroupList>
      <Script key={alliance} source={source} scenario={scenario} defender={defender ?? 0} />
    </>
  );
}

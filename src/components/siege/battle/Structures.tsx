import { memo, type ReactNode } from 'react';
import { frameAround } from '../../../art/siege/framing';
import type { StructureView } from '../../../engine/siege/model/view';
import type { Structure, StructureKind } from '../../../engine/siege/model/structure';
import type { GateCommand } from '../../../engine/siege/model/command';
import { whereaboutsOf } from '../../../engine/siege/wording/places';
import { defenderIn } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { showOnMap, useCommanded } from '../../../state/siege/editor';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { Section } from '../../ui/Section';
import { healthColour, structureState } from '../wording';
import styles from './Battle.module.css';

const SHOWN_AROUND = 26;

export function Structures({ source }: { source: SiegeSource }): ReactNode {
  return (['gate', 'statue'] as const).map((kind) => (
    <List key={kind} source={source} kind={kind} />
  ));
}

/** In the order in which attackers meet them on the castle map. */
function List({ source, kind }: { source: SiegeSource; kind: StructureKind }): ReactNode {
  const frame = useFrame(source);
  const { alliance } = useCommanded(source);
  const field = useStatus(source, 'field');
  const rows = field.structures
    .map((structure, index) => ({ structure, index }))
    .filter(({ structure }) => structure.kind === kind)
    .toSorted((a, b) => (a.structure.building ? 0 : a.structure.y - b.structure.y));
  if (rows.length === 0) return null;
  const worksGates = kind === 'gate' && defenderIn(frame) === alliance;
  const orders = (worksGates && frame?.gateOrders) || [];
  const statues = field.isCity ? 'Shrines' : 'Guardian Statues';
  return (
    <Section title={kind === 'gate' ? 'Gates' : statues}>
      <ul>
        {rows.map(({ structure, index }) => (
          <Row
            key={index}
            structure={structure}
            whereabouts={whereaboutsOf(field, structure)}
            {...frame?.structures[index]}
            alliance={alliance}
            awaited={orders.findLast(({ gate }) => gate === structure.id)?.action}
            order={worksGates ? source.order : undefined}
          />
        ))}
      </ul>
    </Section>
  );
}

interface RowProps extends StructureView, Pick<SiegeSource, 'order'> {
  structure: Structure;
  whereabouts: string;
  alliance: number;
  /** The gate's pending order. */
  awaited?: GateCommand['action'];
}

const Row = memo(function Row({
  structure,
  whereabouts,
  alliance,
  awaited,
  order,
  ...state
}: RowProps): ReactNode {
  const { standing, health, maxHealth = 1, open } = state;
  const willBeOpen = awaited ? awaited === 'open' : open;
  const promise = standing && willBeOpen !== open && `will ${awaited}`;
  const [action, verb] = willBeOpen ? (['close', 'Close'] as const) : (['open', 'Open'] as const);
  return (
    <li className={styles.gauge} data-testid={`${structure.kind}-${structure.id}`}>
      <button
        title="Show on the map"
        onClick={() => showOnMap(frameAround([structure], SHOWN_AROUND))}
      >
        {structure.name} <small>{whereabouts}</small>
      </button>
      <div className={styles.middle}>
        {health !== undefined && (
          <Meter
            label=""
            max={maxHealth}
            value={health}
            colour={healthColour(health / maxHealth)}
          />
        )}
        {order && standing && (
          <Button
            small
            aria-label={`${verb} ${structure.name}`}
            onClick={() => order(alliance, { action, gate: structure.id })}
          >
            {verb}
          </Button>
        )}
      </div>
      <small data-awaited={Boolean(promise)}>
        {promise || structureState(structure.kind, state)}
      </small>
    </li>
  );
});

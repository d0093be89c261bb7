import { sizeOf } from '../../../engine/siege/model/forces';
import { memo, type ReactNode } from 'react';
import { sumOf } from '../../../engine/lists';
import { placeName } from '../../../engine/siege/landmarks';
import type { OrderKind } from '../../../engine/siege/model/command';
import { headcountOf } from '../../../engine/siege/scenario';
import { instructionFor } from '../../../engine/siege/wording/orders';
import { capitalised, countOf, formatNumber } from '../../../engine/words';
import { errandsFor, markersFor } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { useFrame, useStatus } from '../../../state/siege/use-source';
import { Section } from '../../ui/Section';
import panels from '../Panels.module.css';
import { GroupToken, OrderGlyph } from '../Tokens';

/** The commanded alliance's groups with their present orders, from any source. A click chooses one. */
export function GroupList(props: { source: SiegeSource; children?: ReactNode }): ReactNode {
  const { source, children } = props;
  const frame = useFrame(source);
  const field = useStatus(source, 'field');
  const commanded = useCommanded(source);
  const alliance = useStatus(source, 'alliances')[commanded.alliance]!;
  const markers = markersFor(frame, commanded.alliance);
  const living = frame?.alliances?.[commanded.alliance]?.groups;
  const alive = living && formatNumber(sumOf(living, (group) => group.alive));
  return (
    <Section
      title="Groups"
      aside={alive && `${alive} / ${formatNumber(headcountOf(alliance))} alive`}
    >
      <ul className={panels.rows}>
        {alliance.groups.map((group, slot) => {
          const marker = markers.find((it) => it.group === slot + 1);
          const count = formatNumber(living?.[slot]?.alive ?? 0);
          const leader = marker?.isPending ? 'next' : marker?.builtIn && 'auto';
          return (
            <Row
              alliance={commanded.alliance}
              key={slot}
              group={slot + 1}
              name={group.name}
              troops={
                living
                  ? `${count} of ${formatNumber(sizeOf(group))} alive`
                  : countOf(sizeOf(group), 'player')
              }
              errands={errandsFor(frame, commanded.alliance, slot + 1)
                .map((command) => instructionFor(field, command))
                .join('. Another must ')}
              order={marker?.order}
              place={marker && [leader, placeName(field, marker)].filter(Boolean).join(' · ')}
              isChosen={commanded.group === slot + 1}
            />
          );
        })}
      </ul>
      {children}
    </Section>
  );
}

interface RowProps {
  alliance: number;
  group: number;
  name: string;
  troops: string;
  errands: string;
  order?: OrderKind;
  place?: string;
  isChosen: boolean;
}

const Row = memo(function Row(props: RowProps): ReactNode {
  const { alliance, group, name, troops, errands, order, place, isChosen } = props;
  return (
    <li data-testid={`group-${group}`}>
      <button
        className={panels.row}
        aria-pressed={isChosen}
        onClick={() => useSiegeEditor.setState({ group })}
      >
        <GroupToken alliance={alliance} group={group} />
        <span className={panels.stack}>
          <strong>{name}</strong>
          <small>{troops}</small>
        </span>
        <span className={panels.stack}>
          {order && (
            <strong>
              <OrderGlyph order={order} /> {capitalised(order)}
            </strong>
          )}
          <small>{place ?? 'no order yet'}</small>
        </span>
      </button>
      {errands && <p className={panels.errand}>One player must {errands}</p>}
    </li>
  );
});

import { memo, type ReactNode } from 'react';
import { INK } from '../../../art/shapes';
import { ORDER_LOOKS } from '../../../art/siege/looks';
import { BADGE, fanOut, pinPath, type Stance } from '../../../art/siege/pins';
import { markersFor, type ShownMarker } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { useCommanded } from '../../../state/siege/desk';
import { useFrame } from '../../../state/siege/use-source';
import { Pin } from '../../shell/StageView';
import styles from './Map.module.css';

export function Markers({ source }: { source: SiegeSource }): ReactNode {
  const { alliance, group } = useCommanded(source);
  const markers = markersFor(useFrame(source), alliance);
  const stances = fanOut(markers);
  return markers.map((marker, index) => (
    <Marker key={marker.group} {...marker} {...stances[index]!} isChosen={marker.group === group} />
  ));
}

/** Solid for a person's order, dark for the built-in commander's, and dashed until it has gone out. */
const Marker = memo(function Marker(
  props: ShownMarker & Stance & { isChosen: boolean },
): ReactNode {
  const { x, y, group, order, builtIn, isPending, lean, rise, isChosen } = props;
  const { colour, d } = ORDER_LOOKS[order];
  const [body, ink] = builtIn ? ['#1a1f26', colour] : [colour, INK];
  return (
    <Pin at={{ x: x + 0.5, y: y + 0.5 }} className={styles.marker}>
      <svg width={1} height={1} data-testid={`marker-${group}`} data-pending={isPending}>
        <g transform={`rotate(${lean}) scale(${builtIn ? 0.85 : 1})`} strokeLinejoin="round">
          {isChosen && !isPending && <path d={pinPath(rise)} stroke="#fff" strokeWidth={5.5} />}
          <path
            d={pinPath(rise)}
            fill={body}
            stroke={isPending ? '#fff' : ink}
            strokeWidth={isPending ? 2.4 : 1.6}
            strokeDasharray={isPending ? '4 3' : undefined}
          />
          <g transform={`translate(0 ${-rise}) rotate(${-lean})`}>
            <text y={6} fill={ink}>
              {group}
            </text>
            <g transform={`translate(${BADGE.x} ${BADGE.y}) scale(${BADGE.radius / 24})`}>
              <circle r={24} fill={INK} />
              <path d={d} fill={colour} transform="translate(-16 -16)" />
            </g>
          </g>
        </g>
      </svg>
    </Pin>
  );
});

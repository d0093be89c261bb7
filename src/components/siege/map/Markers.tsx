import { memo, type ReactNode } from 'react';
import { INK } from '../../../art/shapes';
import { ORDER_LOOKS, PLAYER_LOOKS } from '../../../art/siege/looks';
import { BADGE, fanOut, pinPath, type PinPose } from '../../../art/siege/pins';
import type { MarkerView } from '../../../engine/siege/model/view';
import { markersFor, rivalMarkers, type ShownMarker } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { usePointer } from '../../../state/map/pointer';
import { useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { draggedMarker } from '../../../state/siege/tools';
import { useFrame } from '../../../state/siege/use-source';
import { Pin } from '../../map/StageView';
import styles from './Map.module.css';

export function Markers({ source }: { source: SiegeSource }): ReactNode {
  const { alliance, group } = useCommanded(source);
  const frame = useFrame(source);
  const grabbed = useSiegeEditor((editor) => editor.grabbed);
  const dragged = draggedMarker(grabbed, { drag: usePointer(({ drag }) => drag) });
  const ours = markersFor(frame, alliance).map((marker) =>
    marker.group === dragged?.group ? { ...dragged, isPending: true } : marker,
  );
  const theirs = rivalMarkers(frame, alliance);
  const [ourStances, theirStances] = [fanOut(ours), fanOut(theirs)];
  return (
    <>
      {theirs.map((marker, index) => (
        <RivalMarker
          key={`${marker.alliance} ${marker.group}`}
          {...marker}
          {...theirStances[index]!}
        />
      ))}
      {ours.map((marker, index) => (
        <Marker
          key={marker.group}
          {...marker}
          {...ourStances[index]!}
          isChosen={marker.group === group}
        />
      ))}
    </>
  );
}

/** Small, in its alliance's colour, and with the order's glyph for a head. */
const RivalMarker = memo(function RivalMarker(props: MarkerView & PinPose): ReactNode {
  const { x, y, alliance, order, lean, rise } = props;
  const { colour } = PLAYER_LOOKS[alliance]!;
  return (
    <Pin at={{ x: x + 0.5, y: y + 0.5 }} className={styles.marker}>
      <svg width={1} height={1} data-testid="rival-marker">
        <g transform={`rotate(${lean}) scale(0.6)`}>
          <path d={pinPath(rise)} fill={INK} stroke={colour} strokeWidth={2} />
          <path
            d={ORDER_LOOKS[order].d}
            fill={colour}
            transform={`translate(0 ${-rise}) rotate(${-lean}) scale(0.6) translate(-16 -16)`}
          />
        </g>
      </svg>
    </Pin>
  );
});

/** Solid for a person's order, dark for the built-in commander's, and dashed until it has gone out. */
const Marker = memo(function Marker(
  props: ShownMarker & PinPose & { isChosen: boolean },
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

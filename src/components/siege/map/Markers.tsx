import type { ReactNode } from 'react';
import { INK } from '../../../art/shapes';
import { groupColour, ORDER_LOOKS, PLAYER_LOOKS } from '../../../art/siege/looks';
import { BADGE, HEAD_ROOM, type PinHead } from '../../../art/siege/pins';
import { groupBy } from '../../../engine/lists';
import { middleOfTile } from '../../../engine/point';
import { tileOf, type Point } from '../../../engine/siege/map/tiles';
import type { MarkerView } from '../../../engine/siege/model/view';
import type { ShownMarker } from '../../../feed/readings';
import { Pin } from '../../map/StageView';
import styles from './Callouts.module.css';
import { Thread } from './Label';
import type { MapNote } from './map-notes';

const NEEDLE = 18;
const RIVAL_HEAD = 18;

/** Our markers on one tile share a needle, and their heads stand in a row. */
function rowsOf(markers: ShownMarker[]): [key: string, row: ShownMarker[]][] {
  return [...groupBy(markers, tileOf).values()].map((row) => [`marker ${row[0]!.group}`, row]);
}

function headsIn(row: ShownMarker[], { x, y }: Point): PinHead<ShownMarker>[] {
  return row.map((pin, place) => ({
    pin,
    offset: { x: x + (place - (row.length - 1) / 2) * HEAD_ROOM, y },
  }));
}

export function headsOf(
  markers: ShownMarker[],
  offsets: Map<string, Point>,
): PinHead<ShownMarker>[] {
  return rowsOf(markers).flatMap(([key, row]) => headsIn(row, offsets.get(key)!));
}

export function markerNotes(markers: ShownMarker[], chosen: number): MapNote[] {
  return rowsOf(markers).map(([key, row]) => {
    const at = middleOfTile(row[0]!);
    const render = (offset: Point): ReactNode => {
      const heads = headsIn(row, offset);
      const nearest = heads.toSorted((a, b) => Math.abs(a.offset.x) - Math.abs(b.offset.x))[0]!;
      const { colour } = ORDER_LOOKS[nearest.pin.order];
      return (
        <Pin at={at} className={styles.callout}>
          <svg width={1} height={1} strokeWidth={1.5}>
            <Thread to={nearest.offset} colour={colour} />
            <circle r={3} fill={colour} stroke={INK} />
          </svg>
          {heads.map((head) => (
            <Head key={head.pin.group} {...head} isChosen={head.pin.group === chosen} />
          ))}
        </Pin>
      );
    };
    const size = { width: HEAD_ROOM * row.length + 6, height: HEAD_ROOM + 4 };
    return { key, at, ...size, gap: NEEDLE - 2, prefers: 'above', isNeeded: true, render };
  });
}

/** In its group's colour: solid for a person's order, dark for the built-in commander's, and dashed until it has gone out. */
function Head({ pin, offset, isChosen }: PinHead<ShownMarker> & { isChosen: boolean }): ReactNode {
  const { alliance, group, order, builtIn, isPending } = pin;
  const colour = groupColour(alliance, group);
  const [body, ink] = builtIn ? ['#1a1f26', colour] : [colour, INK];
  return (
    <svg
      width={1}
      height={1}
      className={styles.head}
      data-testid={`marker-${group}`}
      data-pending={isPending}
    >
      <g transform={`translate(${offset.x} ${offset.y}) scale(${builtIn ? 0.85 : 0.95})`}>
        {isChosen && !isPending && <circle r={15.5} fill="#fff" />}
        <circle
          r={12.5}
          fill={body}
          stroke={isPending ? '#fff' : ink}
          strokeWidth={isPending ? 2.4 : 1.6}
          strokeDasharray={isPending ? '4 3' : undefined}
        />
        <text y={6} fill={ink}>
          {group}
        </text>
        <g transform={`translate(${BADGE.x} ${BADGE.y}) scale(${BADGE.radius / 24})`}>
          <circle r={24} fill={INK} />
          <path {...glyphOf(order)} fill={ORDER_LOOKS[order].colour} />
        </g>
      </g>
    </svg>
  );
}

function glyphOf(order: MarkerView['order']): { d: string; transform: string } {
  return { d: ORDER_LOOKS[order].d, transform: 'translate(-16 -16)' };
}

/** Small, in their alliance's colour, and with the order's glyph for a head. */
export function rivalNotes(markers: MarkerView[]): MapNote[] {
  return markers.map(({ x, y, alliance, group, order }) => {
    const at = middleOfTile({ x, y });
    const { colour } = PLAYER_LOOKS[alliance]!;
    const render = (offset: Point): ReactNode => (
      <Pin at={at} className={styles.callout}>
        <svg width={1} height={1} data-testid="rival-marker">
          <g opacity={0.55}>
            <Thread to={offset} colour={colour} />
          </g>
          <g transform={`translate(${offset.x} ${offset.y}) scale(${RIVAL_HEAD / 48})`}>
            <circle r={22} fill={INK} stroke={colour} strokeWidth={3} />
            <path {...glyphOf(order)} fill={colour} />
          </g>
        </svg>
      </Pin>
    );
    const size = { width: RIVAL_HEAD, height: RIVAL_HEAD };
    return { key: `rival ${alliance} ${group}`, at, ...size, gap: 10, prefers: 'above', render };
  });
}

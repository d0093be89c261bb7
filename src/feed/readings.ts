import { groupBy } from '../engine/lists';
import type { MarkerView, SiegeView } from '../engine/siege/model/view';
import type { ErrandCommand } from '../engine/siege/model/command';
import { Side } from '../engine/siege/sides';
import type { Battlefield } from '../engine/siege/map/battlefield';
import type { Point } from '../engine/siege/map/tiles';
import type { Frame } from './source';

/** The structures that bar their tiles, as places in the field's list. An unknown gate counts as closed. */
export function barringIndices({ structures }: Battlefield, view?: SiegeView): number[] {
  return structures.flatMap(({ solid }, index) => {
    const { standing = true, open = false } = view?.structures[index] ?? {};
    return solid && standing && !open ? [index] : [];
  });
}

/** Undefined where the view does not tell. */
export function defenderIn(frame?: Frame): number | undefined {
  return frame?.defender ?? frame?.alliances?.findIndex(({ side }) => side === Side.Defence);
}

/** Where an alliance's players stand. A view that names no alliances holds only the viewer's own. */
export function playerTilesOf(frame: Frame | undefined, alliance: number): Point[] {
  if (!frame) return [];
  const { x, y, details } = frame.players;
  return [...x.keys()]
    .filter((player) => !details || details.alliance[player] === alliance)
    .map((player) => ({ x: x[player]!, y: y[player]! }));
}

export interface ShownMarker extends MarkerView {
  isPending: boolean;
}

/** An alliance's markers, by group. An order that is on its way stands in for the one that it will replace. */
export function markersFor(frame: Frame | undefined, alliance: number): ShownMarker[] {
  const all = [
    ...(frame?.markers ?? []).map((marker) => ({ ...marker, isPending: false })),
    ...(frame?.pending ?? []).map((marker) => ({ ...marker, isPending: true })),
  ].filter((marker) => marker.alliance === alliance);
  const latest = new Map(all.map((marker) => [marker.group, marker]));
  return [...latest.values()].toSorted((a, b) => a.group - b.group);
}

/** What a group's players have been sent to do, away from its marker. */
export function errandsFor(
  frame: Pick<Frame, 'errands'> | undefined,
  alliance: number,
  group: number,
): ErrandCommand[] {
  return (frame?.errands ?? []).flatMap((errand) =>
    errand.alliance === alliance && errand.command.group === group ? errand.command : [],
  );
}

/** The other alliances' markers. They are shown without numbers, so one stands for all that are alike. */
export function rivalMarkers(frame: Frame | undefined, ours: number): MarkerView[] {
  const theirs = frame?.markers.filter(({ alliance }) => alliance !== ours) ?? [];
  const alike = groupBy(theirs, ({ alliance, order, x, y }) => [alliance, order, x, y].join());
  return [...alike.values()].map(([first]) => first!);
}

import type { SiegeView } from '../../../engine/siege/model/view';
import type { Point } from '../../../engine/siege/map/tiles';
import type { Alliance } from '../../../engine/siege/scenario';

export interface GroupLabel extends Point {
  key: string;
  alliance: number;
  count: number;
  /** "Gate guard · 12". */
  text: string;
}

/** A label for the largest knot of each group, as far as the view shows groups at all. */
export function groupLabels(alliances: Alliance[], view: SiegeView | undefined): GroupLabel[] {
  return (view?.alliances ?? []).flatMap(({ groups }, alliance) =>
    groups.flatMap(({ knot }, slot) => {
      const group = alliances[alliance]?.groups[slot];
      if (!group || !knot) return [];
      const text = `${group.name} · ${knot.count}`;
      return [{ ...knot, key: `${alliance} ${slot}`, alliance, text }];
    }),
  );
}

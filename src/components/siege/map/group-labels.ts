import type { SiegeView } from '../../../engine/siege/model/view';
import type { Point } from '../../../engine/siege/map/tiles';
import type { Alliance } from '../../../engine/siege/scenario';

export interface GroupLabel extends Point {
  key: string;
  alliance: number;
  group: number;
  name: string;
  /** The living: "12", or "12, scattered" while most of them are away from the label. */
  tally: string;
}

/** A label for the largest knot of each group, as far as the view shows groups at all. */
export function groupLabels(alliances: Alliance[], view: SiegeView | undefined): GroupLabel[] {
  return (view?.alliances ?? []).flatMap(({ groups }, alliance) =>
    groups.flatMap(({ knot, alive }, slot) => {
      const group = alliances[alliance]?.groups[slot];
      if (!group || !knot) return [];
      const { x, y, count } = knot;
      const tally = 2 * count < alive ? `${alive}, scattered` : `${alive}`;
      const name = group.name || `Group ${slot + 1}`;
      return [{ x, y, key: `${alliance} ${slot}`, alliance, group: slot + 1, name, tally }];
    }),
  );
}

import type { GameData } from '../../../engine/data/game-data';
import type { SiegeView } from '../../../engine/siege/model/view';
import type { Point } from '../../../engine/siege/map/tiles';
import type { Alliance } from '../../../engine/siege/scenario';
import { sizeLabelOf } from '../../../engine/siege/size-labels';
import { nameById } from '../../../engine/lists';

/** "Several Spears", but "Pack of Spears". */
const TAKES_NO_OF = /^(few|several|many)$/i;

export interface GroupLabel extends Point {
  key: string;
  alliance: number;
  count: number;
  /** "Horde of Spears". */
  text: string;
}

/** A label for the largest knot of each group, as far as the view shows groups at all. */
export function groupLabels(
  data: GameData,
  alliances: Alliance[],
  view: SiegeView | undefined,
): GroupLabel[] {
  return (view?.alliances ?? []).flatMap(({ groups }, alliance) =>
    groups.flatMap(({ knot }, slot) => {
      const group = alliances[alliance]?.groups[slot];
      const size = knot && sizeLabelOf(data.sizeLabels, knot.count);
      if (!group || !size) return [];
      const text = `${size}${TAKES_NO_OF.test(size) ? '' : ' of'} ${nameById(data.classes, group.class)}`;
      return [{ ...knot, key: `${alliance} ${slot}`, alliance, text }];
    }),
  );
}

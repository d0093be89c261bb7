import { lowestBy } from '../../engine/lists';
import type { Point } from '../../engine/point';
import type { Battlefield } from '../../engine/siege/map/battlefield';
import {
  distanceBetween,
  nearestTileOf,
  pointOf,
  rectAt,
  tileAt,
  type Rect,
} from '../../engine/siege/map/tiles';
import type { SiegeView } from '../../engine/siege/model/view';
import { Side } from '../../engine/siege/sides';
import { Activity } from '../../engine/siege/sim/state';

/** More lines than this would hide the fight. A larger fight shows a sample. */
const MOST_DEEDS = 120;
/** No class reaches further. */
const LONGEST_REACH = 9;

type DeedKind = 'blow' | 'heal' | 'push' | 'summons';

const KINDS: Record<number, DeedKind | undefined> = {
  [Activity.Striking]: 'blow',
  [Activity.Healing]: 'heal',
  [Activity.Pushing]: 'push',
  [Activity.Summoning]: 'summons',
};

export interface Deed {
  kind: DeedKind;
  alliance: number;
  /** A player's id. */
  by: number;
  /** Another's id, or the tile of the structure or life stone that is struck. */
  on: number | Point;
}

/** What the players in these rows are doing to whom. Nothing, if the view does not tell. */
export function deedsIn(field: Battlefield, view: SiegeView, rows: number[]): Deed[] {
  const { x, y, details } = view.players;
  if (!details?.aimedAt) return [];
  const { id, activity, aimedAt } = details;
  const busy = rows.filter((row) => KINDS[activity[row]!]);
  // Sampled by id, so that the same players are shown from one view to the next.
  const every = 2 ** Math.max(Math.ceil(Math.log2(busy.length / MOST_DEEDS)), 0);
  const damaged = damagedAreas(field, view);
  return busy
    .filter((row) => id[row]! % every === 0)
    .flatMap((row): Deed[] => {
      const [kind, by, on] = [KINDS[activity[row]!]!, id[row]!, aimedAt[row]!];
      const alliance = details.alliance[row]!;
      if (on !== by) return id.includes(on) ? [{ kind, alliance, by, on }] : [];
      if (kind !== 'blow') return [{ kind, alliance, by, on }];

      const tile = tileAt(x[row]!, y[row]!);
      const stones = (view.lifeStones ?? []).filter((stone) => stone.alliance !== alliance);
      const defends = view.alliances?.[alliance]?.side === Side.Defence;
      const spots = [...(defends ? [] : damaged), ...stones.map(rectAt)].map((area) =>
        nearestTileOf(area, tile),
      );
      const struck = lowestBy(spots, (spot) => distanceBetween(spot, tile));
      if (struck === undefined || distanceBetween(struck, tile) > LONGEST_REACH) return [];
      return [{ kind, alliance, by, on: pointOf(struck) }];
    });
}

function damagedAreas({ structures }: Battlefield, view: SiegeView): Rect[] {
  return structures
    .filter((_, index) => {
      const { health = 0, maxHealth = 0 } = view.structures[index] ?? {};
      return health > 0 && health < maxHealth;
    })
    .map(({ area }) => area);
}

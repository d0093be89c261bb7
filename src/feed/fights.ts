import type { Point } from '../engine/siege/map/tiles';
import type { SiegeView } from '../engine/siege/model/view';
import { Activity } from '../engine/siege/sim/state';

/** Those within so many tiles of a fight's middle are in that fight. */
const FIGHT_REACH = 16;
const FEWEST_FIGHTERS = 2;

export interface Skirmish extends Point {
  fighters: number;
}

/** Where blows are struck, the largest fight first. A feed tells of no blows, so there it is where ours crowd. */
export function fightsIn(view: SiegeView | undefined): Skirmish[] {
  if (!view) return [];
  const { x, y, details } = view.players;
  const fights: Skirmish[] = [];
  for (let row = 0; row < x.length; row++) {
    const activity = details?.activity[row] ?? Activity.Striking;
    if (activity !== Activity.Striking && activity !== Activity.Pushing) continue;
    const at = { x: x[row]!, y: y[row]! };
    const near = fights.find((fight) => isInReach(fight, at));
    if (!near) {
      fights.push({ ...at, fighters: 1 });
      continue;
    }
    near.fighters++;
    near.x += (at.x - near.x) / near.fighters;
    near.y += (at.y - near.y) / near.fighters;
  }
  return fights
    .filter(({ fighters }) => fighters >= FEWEST_FIGHTERS)
    .map((fight) => ({ ...fight, x: Math.round(fight.x), y: Math.round(fight.y) }))
    .toSorted((a, b) => b.fighters - a.fighters);
}

/** The fight at `watched`, until another is twice its size, or a camera would dart between them. */
export function fightToWatch(fights: Skirmish[], watched?: Point): Skirmish | undefined {
  const [largest, same] = [fights[0], watched && fights.find((it) => isInReach(it, watched))];
  return same && 2 * same.fighters > largest!.fighters ? same : largest;
}

function isInReach(a: Point, b: Point): boolean {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= FIGHT_REACH;
}

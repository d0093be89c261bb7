import type { Battle } from '../sim/battle';
import { TICKS_PER_SECOND } from '../time';

export const STRENGTH_SAMPLE_SECONDS = 5;
export const SAMPLE_TICKS = STRENGTH_SAMPLE_SECONDS * TICKS_PER_SECOND;

/** The living of each alliance. */
export function strengthsOf({ state, allianceOf, scenario }: Battle): number[] {
  const alive = scenario.alliances.map(() => 0);
  state.health.forEach((health, player) => {
    if (health > 0 && allianceOf[player]! < alive.length) alive[allianceOf[player]!]!++;
  });
  return alive;
}

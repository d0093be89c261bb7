import { priceOf } from '../../../city/buildings';
import { lowestBy, sumOf } from '../../../lists';
import { memoised } from '../../../memoised';
import { centreOf, distanceBetween } from '../../map/tiles';
import { isAttacking } from '../../sides';
import { NEVER } from '../../time';
import type { Arena, ArenaStructure } from '../arena';
import { record, type Battle } from '../battle';
import { capture } from './crown';

/** A building that counts towards a sack, with what it cost. Walls, gates, towers and shrines do not. */
export interface SackableBuilding {
  structure: ArenaStructure;
  gold: number;
}

/** Empty at the castle. */
export const townOf = memoised(({ field, structures, data }: Arena): SackableBuilding[] =>
  field.structures.flatMap(({ kind, building }, index) =>
    kind === 'building' && building
      ? [{ structure: structures[index]!, gold: priceOf(data.city, building) }]
      : [],
  ),
);

/** How much more of the town must fall. Infinity where there is none, or the city has been lost once already. */
export function goldLeftToSack({ arena, state }: Battle): number {
  let [whole, lost] = [0, 0];
  for (const { structure, gold } of townOf(arena)) {
    whole += gold;
    if (state.structureHealth[structure.index] === 0) lost += gold;
  }
  if (whole === 0 || state.firstCapture[0] !== NEVER) return Infinity;
  return (whole * arena.data.model.sackedPercent) / 100 - lost;
}

/** Once a second. A sacked city goes to the attackers who are nearest to its latest ruin. */
export function checkSack(battle: Battle): void {
  if (goldLeftToSack(battle) > 0) return;
  const { arena, state, allianceOf } = battle;
  const ruins = townOf(arena).filter(
    ({ structure }) => state.structureHealth[structure.index] === 0,
  );
  const latest = lowestBy(ruins, ({ structure }) => -state.fellTick[structure.index]!)!;
  const attackers = [...allianceOf.keys()].filter((player) =>
    isAttacking(state.side[allianceOf[player]!]!),
  );
  const nearest = lowestBy(attackers, (player) =>
    distanceBetween(state.tile[player]!, centreOf(latest.structure.face)),
  );
  if (nearest === undefined) return;
  const alliance = allianceOf[nearest]!;
  record(battle, { kind: 'town-sacked', alliance, gold: sumOf(ruins, ({ gold }) => gold) });
  capture(battle, alliance);
}

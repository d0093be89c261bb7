import type { AlmanacRules } from '../data/almanac-rules';
import type { ArmyUnit } from '../data/almanac-schema';
import { lowestBy } from '../lists';
import { fight } from './fight';
import { attackScore, defenceScore, type FieldBattle } from './scores';
import { fewestFor } from './solver';
import { evenMix, type Stack, type TroopKind } from './troops';

/** Part of an enemy army, as far as it is known. An exact count is a range of one number. */
export interface Sighting {
  kind: TroopKind;
  min: number;
  /** Null for the size label that has no upper end, which is then taken at its lower end. */
  max: number | null;
}

export interface Hunt extends Omit<FieldBattle, 'attackers' | 'defenders'> {
  enemy: Sighting[];
  skillPercent: number;
  lossPercent: number;
}

/** What an enemy of uncertain size turns out to be: fewest and weakest, average, or most and toughest. */
export type Case = 'best' | 'middle' | 'worst';

export interface Need {
  count: number;
  lost: number;
  /** Gold an hour. */
  upkeep: number;
  battle: FieldBattle;
}

export function needFor(rules: AlmanacRules, hunt: Hunt, unit: ArmyUnit, which: Case): Need {
  const { enemy, skillPercent, lossPercent, ...field } = hunt;
  const marchOf = (count: number, defenders: Stack[]): FieldBattle => ({
    ...field,
    attackers: [{ fighter: unit, count, skillPercent }],
    defenders,
  });
  const enemyFacing = (count: number): Stack[] => {
    const march = marchOf(count, []);
    const attack = attackScore(rules, march);
    const defenceOf = (herd: Stack): number =>
      defenceScore(rules, { ...march, defenders: [herd] }, attack).total;
    return enemy.flatMap((seen) => stacksOf(seen, which, defenceOf));
  };
  const solve = (defenders: Stack[]): number =>
    fewestFor(rules, { side: 'attackers', lossPercent }, (count) => marchOf(count, defenders));

  // Commanders of another class make the mix of the attack, and so the toughest creature, depend on
  // the count. Each answer is tried against its own enemy until the count stops moving that way.
  let defenders = enemyFacing(1);
  let count = solve(defenders);
  for (;;) {
    const rivals = enemyFacing(count);
    if (rivals.every(({ fighter }, at) => fighter === defenders[at]!.fighter)) break;
    const again = solve(rivals);
    if (which === 'best' ? again >= count : again <= count) break;
    [defenders, count] = [rivals, again];
  }
  const battle = marchOf(count, defenders);
  const { lost } = fight(rules, battle).attackers[0]!;
  return { count, lost, upkeep: count * unit.upkeep, battle };
}

/** Defence is a plain sum over the defenders, so its extremes are herds of a single creature. */
function stacksOf(seen: Sighting, which: Case, defenceOf: (herd: Stack) => number): Stack[] {
  const { kind, min } = seen;
  const max = seen.max ?? min;
  if (which === 'middle') return evenMix(kind, Math.round((min + max) / 2));
  const herds = kind.members.map((fighter) => ({ fighter, count: which === 'best' ? min : max }));
  return [lowestBy(herds, (herd) => (which === 'best' ? 1 : -1) * defenceOf(herd))!];
}

export interface RankedHunter {
  unit: ArmyUnit;
  best: Need;
  worst: Need;
}

/** The recommended hunting troops, with the fewest needed in the worst case first. */
export function rankHunters(rules: AlmanacRules, hunt: Hunt): RankedHunter[] {
  return rules.units
    .filter(({ hunter }) => hunter)
    .map((unit) => ({
      unit,
      best: needFor(rules, hunt, unit, 'best'),
      worst: needFor(rules, hunt, unit, 'worst'),
    }))
    .sort((a, b) => a.worst.count - b.worst.count || a.worst.upkeep - b.worst.upkeep);
}

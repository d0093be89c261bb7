import type { AlmanacRules } from '../data/almanac-rules';
import type { Unit } from '../data/almanac-schema';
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

/** The fewest and weakest; mid-range and evenly mixed; the most and toughest. */
export type Case = 'best' | 'middle' | 'worst';

export interface Need {
  count: number;
  lost: number;
  /** Gold an hour. */
  upkeep: number;
  battle: FieldBattle;
}

export function needFor(rules: AlmanacRules, hunt: Hunt, unit: Unit, which: Case): Need {
  const { enemy, skillPercent, lossPercent, ...field } = hunt;
  const battleOf = (count: number): FieldBattle => {
    const march = { ...field, attackers: [{ fighter: unit, count, skillPercent }], defenders: [] };
    return { ...march, defenders: enemy.flatMap((seen) => stacksOf(rules, march, seen, which)) };
  };
  const count = fewestFor(rules, { side: 'attackers', lossPercent }, battleOf);
  const battle = battleOf(count);
  const { lost } = fight(rules, battle).attackers[0]!;
  return { count, lost, upkeep: count * unit.upkeep, battle };
}

/** Defence is a plain sum over the defenders, so its extremes are herds of a single creature. */
function stacksOf(rules: AlmanacRules, march: FieldBattle, seen: Sighting, which: Case): Stack[] {
  const { kind, min } = seen;
  const max = seen.max ?? min;
  if (which === 'middle') return evenMix(kind, Math.round((min + max) / 2));
  const attack = attackScore(rules, march);
  const herds = kind.members.map((fighter) => ({ fighter, count: which === 'best' ? min : max }));
  const defenceOf = (herd: Stack): number =>
    defenceScore(rules, { ...march, defenders: [herd] }, attack).total;
  return [lowestBy(herds, (herd) => (which === 'best' ? 1 : -1) * defenceOf(herd))!];
}

export interface RankedHunter {
  unit: Unit;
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

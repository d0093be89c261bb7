import type { AlmanacRules } from '../../engine/data/almanac-rules';
import type { ArmyUnit } from '../../engine/data/almanac-schema';
import type { Terrain } from '../../engine/data/siege-schema';
import { bestClasses, type Stance } from '../../engine/almanac/terrain';
import { attackPerGold, type Troop } from '../../engine/almanac/troops';
import { formatNumber, signed } from '../../engine/words';
import { nameById } from '../../engine/lists';

export function rounded(value: number, places = 2): string {
  return formatNumber(Number(value.toFixed(places)));
}

export function signedPercent(value: number): string {
  return `${signed(value)}%`;
}

/** "228 to 462", "50,000 or more", or one number where the ends meet. */
export function rangeText({ min, max }: { min: number; max: number | null }): string {
  if (max === min) return formatNumber(min);
  return `${formatNumber(min)} ${max === null ? 'or more' : `to ${formatNumber(max)}`}`;
}

export function bestClassText(rules: AlmanacRules, terrain: Terrain, stance: Stance): string {
  const best = bestClasses(rules, terrain, stance);
  return best.map(({ name }) => name).join(', ') || 'All alike';
}

export function fighterText(rules: AlmanacRules, fighter: Troop): string {
  const defences = Object.values(fighter.defence);
  const defence = rangeText({ min: Math.min(...defences), max: Math.max(...defences) });
  return `${nameById(rules.classes, fighter.class)} · attack ${fighter.attack} · defence ${defence}`;
}

export function unitText(rules: AlmanacRules, unit: ArmyUnit): string {
  return `${fighterText(rules, unit)} · ${rounded(attackPerGold(unit))} attack per gold`;
}

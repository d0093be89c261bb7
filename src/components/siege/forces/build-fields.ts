import * as z from 'zod/mini';
import { buildFigures, type BuildFigures } from '../../../engine/data/fighter-schema';

/** A figure as the game shows it. */
export interface BuildField {
  label: string;
  hint?: string;
  /** Set for a figure that is typed in percent: the figure that 0 % means, and what 100 % adds to it. */
  percent?: [zero: number, span: number];
}

/** In the order of the game's character window, and then what its items say. */
export const BUILD_FIELDS: Record<keyof BuildFigures, BuildField> = {
  level: { label: 'Level' },
  minDamage: { label: 'Lowest damage', hint: 'With the skill' },
  maxDamage: { label: 'Highest damage', hint: 'With the skill' },
  attackRate: { label: 'Attack rate', hint: 'Against players' },
  agility: { label: 'Agility', hint: 'For Soul Barrier' },
  defence: { label: 'Defence', hint: 'Against players' },
  defenceRate: { label: 'Defence rate', hint: 'Against players' },
  health: { label: 'Health (HP)' },
  shield: { label: 'Shield (SD)' },
  energy: { label: 'Energy', hint: 'For buffs and heals' },
  multiplier: { label: 'Skill damage, %', percent: [0, 1] },
  skillPower: { label: 'Skill power', hint: 'Not used by catapults or pushes' },
  increase: { label: 'Damage increase, %', hint: 'From wings and pet', percent: [1, 1] },
  intake: { label: 'Damage absorbed, %', hint: 'From wings and pet', percent: [1, -1] },
  armourDecrease: { label: 'Damage decrease, %', hint: 'From armour', percent: [0, 1] },
  criticalChance: { label: 'Critical chance, %', percent: [0, 1] },
  excellentChance: { label: 'Excellent chance, %', percent: [0, 1] },
  stepMs: { label: 'Time to walk one tile, ms' },
};

function rounded(value: number): number {
  return Number(value.toFixed(8));
}

export function asShown({ percent }: BuildField, figure: number): number {
  return percent ? rounded((100 * (figure - percent[0])) / percent[1]) : figure;
}

export function asFigure({ percent }: BuildField, shown: number): number {
  return percent ? rounded(percent[0] + (percent[1] * shown) / 100) : shown;
}

/** What the field accepts, from the schema of a build. */
export function rangeOfFigure(name: keyof BuildFigures): {
  min: number;
  max: number;
  decimals: boolean;
} {
  const { minimum, maximum, type } = z.toJSONSchema(buildFigures.shape[name]);
  const ends = [minimum!, maximum!].map((end) => asShown(BUILD_FIELDS[name], end));
  return { min: Math.min(...ends), max: Math.max(...ends), decimals: type !== 'integer' };
}

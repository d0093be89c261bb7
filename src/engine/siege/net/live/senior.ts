import type { SiegeRules } from '../../../data/siege-rules';
import type { Rank } from '../protocol/audience';
import { NPC_TYPE, type ListedStructure } from '../protocol/packets';
import { buyBackPrice, repairPrice } from '../../bill';
import type { Price } from '../../model/fields';
import type { Battlefield } from '../../map/battlefield';
import type { Point } from '../../map/tiles';
import type { StructureSetting } from '../../scenario';
import { settingOf, structureStats, UPGRADE_STATS, upgradeTrack } from '../../upgrades';
import { isTarget } from '../../landmarks';

/** A gate or statue as it stands between battles. */
export interface Holding extends StructureSetting, Point {
  health: number;
}

export const WORKS = ['life', 'defence', 'regen', 'repair', 'buy'] as const;
export type Work = (typeof WORKS)[number];

export interface Offer {
  work: Work;
  price: Price;
  after: Holding;
}

/** In the owner's guild, these ranks see the list and order the work. */
export function dealsWithSenior(rank: Rank): boolean {
  return rank === 'commander' || rank === 'assistant';
}

export function holdingsOf(
  rules: SiegeRules,
  { structures }: Battlefield,
  settings: StructureSetting[],
): Holding[] {
  return structures.filter(isTarget).map((structure) => {
    const { kind, id, x, y } = structure;
    const { maxHealth, destroyed } = structureStats(rules, settings, structure);
    return { ...settingOf(settings, kind, id), x, y, health: destroyed ? 0 : maxHealth };
  });
}

export function settingOfHolding({
  x: _x,
  y: _y,
  health: _health,
  ...setting
}: Holding): StructureSetting {
  return setting;
}

export function listedStructure(rules: SiegeRules, holding: Holding): ListedStructure {
  const { kind, id, defence, regen, health, x, y } = holding;
  return {
    type: NPC_TYPE[kind],
    index: id,
    defenceLevel: defence,
    regenLevel: regen,
    maxHealth: maxHealthOf(rules, holding),
    health,
    x,
    y,
    alive: health > 0,
  };
}

/** All the work that can be done on it now. */
export function offersFor(rules: SiegeRules, holding: Holding): Offer[] {
  const mended = (next: Holding): Holding => ({ ...next, health: maxHealthOf(rules, next) });
  if (holding.destroyed) {
    const after = mended({ ...holding, ...settingOf([], holding.kind, holding.id) });
    return [{ work: 'buy', price: buyBackPrice(rules, holding.kind), after }];
  }
  const missing = maxHealthOf(rules, holding) - holding.health;
  const upgrades = UPGRADE_STATS.flatMap((stat): Offer[] => {
    const step = upgradeTrack(rules, holding.kind, stat)[holding[stat] + 1];
    if (!step) return [];
    const raised = { ...holding, [stat]: step.level };
    // More life is no repair: what was missing is missing still.
    const after = { ...raised, health: Math.max(maxHealthOf(rules, raised) - missing, 1) };
    return [{ work: stat, price: { zen: step.zen, jewels: step.jewels }, after }];
  });
  if (missing === 0) return upgrades;
  const price = repairPrice(rules, holding, missing);
  return [{ work: 'repair', price, after: mended(holding) }, ...upgrades];
}

function maxHealthOf(rules: SiegeRules, { kind, life }: Holding): number {
  return upgradeTrack(rules, kind, 'life')[life]!.value;
}

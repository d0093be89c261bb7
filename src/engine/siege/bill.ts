import type { SiegeRules } from '../data/siege-rules';
import { sumOf } from '../lists';
import type { StructureSetting } from './scenario';
import { UPGRADE_STATS, upgradeTrack } from './upgrades';
import type { Price } from './model/fields';

export function totalOf(prices: Price[]): Price {
  return { zen: sumOf(prices, ({ zen }) => zen), jewels: sumOf(prices, ({ jewels }) => jewels) };
}

/** What the structure's levels cost, from level 0. */
export function upgradePrice(rules: SiegeRules, setting: StructureSetting): Price {
  return totalOf(
    UPGRADE_STATS.flatMap((stat) =>
      upgradeTrack(rules, setting.kind, stat).slice(1, setting[stat] + 1),
    ),
  );
}

/** Buying back gives the structure at level 0. */
export function buyBackPrice(rules: SiegeRules, kind: StructureSetting['kind']): Price {
  return { zen: pricesOf(rules, kind).buyBackZen, jewels: 0 };
}

/** For a structure that still stands. One at full health needs no repair. */
export function repairPrice(
  rules: SiegeRules,
  { kind, defence, regen }: StructureSetting,
  missingHealth: number,
): Price {
  const { repairZenPerPoint, repairZenPerLevel } = pricesOf(rules, kind);
  const zen = missingHealth * repairZenPerPoint + (defence + regen) * repairZenPerLevel;
  return { zen: missingHealth > 0 ? zen : 0, jewels: 0 };
}

function pricesOf(
  { structures }: SiegeRules,
  kind: StructureSetting['kind'],
): SiegeRules['structures'][number] {
  return structures.find(({ id }) => id === kind)!;
}

import type { SiegeRules } from '../data/siege-rules';
import type { Upgrade } from '../data/siege-schema';
import type { Structure } from './model/structure';
import type { StructureSetting } from './scenario';

export const UPGRADE_STATS: Upgrade['stat'][] = ['life', 'defence', 'regen'];

export interface StructureStats {
  maxHealth: number;
  defence: number;
  regenPercent: number;
  destroyed: boolean;
}

/** A stat's levels from 0 up. Empty where the structure lacks the stat, as a gate lacks regen. */
export function upgradeTrack(
  { upgrades }: SiegeRules,
  kind: Upgrade['structure'],
  stat: Upgrade['stat'],
): Upgrade[] {
  return upgrades.filter((row) => row.structure === kind && row.stat === stat);
}

export function settingOf(
  settings: StructureSetting[],
  kind: StructureSetting['kind'],
  id: number,
): StructureSetting {
  const setting = settings.find((entry) => entry.kind === kind && entry.id === id);
  return setting ?? { kind, id, life: 0, defence: 0, regen: 0, destroyed: false };
}

export function structureStats(
  rules: SiegeRules,
  settings: StructureSetting[],
  { kind, id, health }: Structure,
): StructureStats {
  if (kind !== 'gate' && kind !== 'statue') {
    // A building type with no health of its own is as sturdy as a plain gate.
    const maxHealth = health ?? upgradeTrack(rules, 'gate', 'life')[0]!.value;
    return { maxHealth, defence: 0, regenPercent: 0, destroyed: false };
  }
  return upgradedStats(rules, settingOf(settings, kind, id));
}

/** A gate or statue with nothing bought but that level of defence. */
export function statsAtDefenceLevel(
  rules: SiegeRules,
  kind: StructureSetting['kind'],
  defence: number,
): StructureStats {
  return upgradedStats(rules, { ...settingOf([], kind, 1), defence });
}

function upgradedStats(rules: SiegeRules, setting: StructureSetting): StructureStats {
  const valueOf = (stat: Upgrade['stat']): number =>
    upgradeTrack(rules, setting.kind, stat)[setting[stat]]?.value ?? 0;
  return {
    maxHealth: valueOf('life'),
    defence: valueOf('defence'),
    regenPercent: valueOf('regen'),
    destroyed: setting.destroyed,
  };
}

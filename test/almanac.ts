import { troopKinds } from '../src/engine/almanac/troops';
import { loadAlmanacRules } from '../src/engine/data/almanac-rules';
import { readBundled } from './data';

export const rules = await loadAlmanacRules(readBundled);

export function named(rows, name) {
  const row = rows.find((entry) => entry.name === name);
  if (!row) throw new Error(`Nothing is named ${name}`);
  return row;
}

export const kind = (name) => named(troopKinds(rules), name);
export const fighter = (name) => kind(name).members[0];

/** `{ Knight: 10 }` as stacks. */
export function army(counts: Record<string, number>) {
  return Object.entries(counts).map(([name, count]) => ({
    fighter: fighter(name),
    count,
    skillPercent: 0,
  }));
}

export function battleOn(terrain, parts = {}) {
  return {
    terrain: named(rules.terrains, terrain),
    wallLevel: 0,
    attackers: [],
    commanders: [],
    attackBonusPercent: 0,
    defenders: [],
    defenceSkills: [],
    defenceBonusPercent: 0,
    ...parts,
  };
}

import type { AlmanacRules } from '../data/almanac-rules';
import type { GearPiece } from '../data/almanac-schema';
import type { Terrain } from '../data/siege-schema';
import type { FighterClass } from '../data/fighter-schema';

export type Stance = 'attack' | 'defence';

/** A class that only sieges use is left out. */
export function fieldClasses({ classes, units, creatures }: AlmanacRules): FighterClass[] {
  const fielded = new Set([...units, ...creatures].map((fighter) => fighter.class));
  return classes.filter(({ id }) => fielded.has(id));
}

/** The classes that share the highest modifier. None, where the terrain treats all alike. */
export function bestClasses(rules: AlmanacRules, terrain: Terrain, stance: Stance): FighterClass[] {
  const classes = fieldClasses(rules);
  const highest = Math.max(...classes.map(({ id }) => terrain[stance][id]!));
  const best = classes.filter(({ id }) => terrain[stance][id] === highest);
  return best.length === classes.length ? [] : best;
}

export function gearFor(
  { gearSets, gear }: AlmanacRules,
  terrain: Terrain,
  race: string,
): { name: string; pieces: GearPiece[] }[] {
  return gearSets
    .filter(({ terrains }) => terrains.includes(terrain.id))
    .map(({ id, name }) => ({
      name,
      pieces: gear.filter((piece) => piece.set === id && (piece.race ?? race) === race),
    }));
}

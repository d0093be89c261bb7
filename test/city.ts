import { footprint } from '../src/engine/city/buildings';
import { loadExamplePlans } from '../src/engine/city/examples';
import { planBoundsOf, CORNERSTONE, covers, tilesOf } from '../src/engine/city/tiles';
import { verdictOf } from '../src/engine/city/verdict';
import { cityRules, readBundled } from './data';

export function at(type, x, z, rank = 1) {
  return rank === 1 ? { type, x, z } : { type, x, z, rank };
}

export function planOf(cityRank, buildings = [], fields = {}) {
  const head = { format: 'bastide-plan', version: 1, name: 'Test', plot: 'beastmarch-south' };
  return { ...head, cityRank, buildings, ...fields };
}

/** A plan with the Hall that its rank needs, on a spot that never has to move. */
export function planWithHall(cityRank, buildings = [], fields = {}) {
  const hall = at('guild-hall', -7, -3, Math.max(1, cityRank - 1));
  return planOf(cityRank, [hall, ...buildings], fields);
}

export function rowOf(type, count, x, z) {
  return Array.from({ length: count }, (_, step) => at(type, x + step, z));
}

export function codesOf(plan, rules = cityRules) {
  return verdictOf(rules, plan).problems.map(({ code }) => code);
}

/** The bundled rules, as a designer's edit leaves them. */
export function changedRules(edit) {
  const rules = structuredClone(cityRules);
  edit(rules, (id) => rules.buildings.find((type) => type.id === id));
  return rules;
}

/** The order of a plan's buildings means nothing. */
export function asSet(buildings) {
  return buildings.map(({ type, x, z, rank = 1 }) => `${type} ${x} ${z} ${rank}`).sort();
}

const GLYPHS = {
  '#': 'wall',
  '-': 'gate-x',
  '|': 'gate-z',
  W: 'well',
  c: 'crates',
  H: 'guild-hall',
};

/** Buildings from a text map, in which + is the Cornerstone and a building fills its tiles. */
export function fromMap(map) {
  const rows = map.trim().split(/\s+/);
  const originZ = rows.findIndex((row) => row.includes('+'));
  const originX = rows[originZ].indexOf('+');
  const buildings = [];
  rows.forEach((row, rowIndex) => {
    row.split('').forEach((glyph, column) => {
      const tile = { x: column - originX, z: rowIndex - originZ };
      const isDrawn = buildings.some((building) => covers(footprint(cityRules, building), tile));
      if (GLYPHS[glyph] && !isDrawn) buildings.push({ type: GLYPHS[glyph], ...tile });
    });
  });
  return buildings;
}

export function toMap(buildings) {
  const rects = buildings.map((building) => footprint(cityRules, building));
  const { x, z, width, depth } = planBoundsOf([CORNERSTONE, ...rects]);
  const glyphAt = (tile) => {
    if (covers(CORNERSTONE, tile)) return '+';
    const type = buildings[rects.findIndex((rect) => covers(rect, tile))]?.type;
    return type ? (Object.keys(GLYPHS).find((glyph) => GLYPHS[glyph] === type) ?? type[0]) : '.';
  };
  return Array.from({ length: depth }, (_, row) =>
    Array.from({ length: width }, (_, column) => glyphAt({ x: x + column, z: z + row })).join(''),
  );
}

export const guild = { name: 'Thorn Wardens', tag: 'THRN', kind: 'Order', crest: 'thorn' };
export const examples = await loadExamplePlans(readBundled);
export const thornhold = examples[0];

/** A Hall in the open, and 48 walls heaped on the Cornerstone. */
export const heapedCity = planOf(3, [
  at('guild-hall', -9, -3, 2),
  ...tilesOf({ x: -3, z: -3, width: 7, depth: 7 })
    .filter(({ x, z }) => x !== 0 || z !== 0)
    .map(({ x, z }) => at('wall', x, z)),
]);

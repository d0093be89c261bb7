import type { SiegeRules } from '../../data/siege-rules';
import { isWalkable, Surface, type Battlefield } from './battlefield';
import type { Structure } from '../model/structure';
import { blankGround, groundOfDrawing, rectOfBox, terrainRow, type TileLayers } from './drawing';
import {
  boundsOf,
  centreOf,
  grown,
  MAP_SIZE,
  pointOf,
  rectAt,
  TILE_COUNT,
  tileOf,
  tilesIn,
  type Tile,
} from './tiles';
import { findSealedZones, findZones, mainZoneOf } from './zones';

const MARGIN = 6;

export function drawnCastle(rules: SiegeRules): Battlefield {
  return furnish(rules, groundOfDrawing(rules, rules.castle.drawing), true);
}

/**
 * The castle's fittings on the game's own ground. A terrain file says only what is open, so the
 * drawing says which blocked tiles are wall, water or rock, and where the roads run.
 */
export function importedCastle(rules: SiegeRules, imported: Uint8Array): Battlefield {
  const drawn = groundOfDrawing(rules, rules.castle.drawing);
  const agrees = (tile: Tile): boolean =>
    isWalkable(drawn, tile) === isWalkable({ surface: imported }, tile);
  const surface = imported.map((kind, tile) =>
    kind !== Surface.Safe && agrees(tile) ? drawn.surface[tile]! : kind,
  );
  const field = furnish(rules, { ...blankGround(rules), surface }, false);
  const zones = findSealedZones(field);
  const outside = mainZoneOf(zones, tilesIn(field.attackerSpawn));
  const inside = terrainRow(rules, rules.model.insideTerrain);
  for (const tile of tilesInPlay(field)) {
    if (zones[tile] === outside) continue;
    field.terrain[tile] = inside;
    for (const near of tilesIn(grown(rectAt(pointOf(tile)), 1))) {
      if (surface[near] === Surface.Rock) surface[near] = Surface.Wall;
    }
  }
  return field;
}

function furnish(rules: SiegeRules, ground: TileLayers, approximate: boolean): Battlefield {
  const { castle } = rules;
  const { leverBehindGate } = castle;
  const field = {
    ...ground,
    structures: castleStructures(rules),
    switches: castle.switches,
    crown: castle.crown,
    warps: castle.warps.map(({ from, to }) => ({ from: rectOfBox(from), to: rectOfBox(to) })),
    attackerSpawn: rectOfBox(castle.attackerSpawn),
    defenderSpawn: rectOfBox(castle.defenderSpawn),
    catapults: castle.catapults?.map((it) => ({ ...it, zones: it.zones.map(rectOfBox) })),
    levers: leverBehindGate
      ? castle.gates.map(({ x, y }) => ({ x, y: Math.min(y + leverBehindGate, MAP_SIZE - 1) }))
      : undefined,
    senior: castle.senior,
    approximate,
  };
  return { ...field, bounds: grown(boundsOf(tilesInPlay(field)), MARGIN) };
}

function castleStructures({ castle, siege: { gateArea } }: SiegeRules): Structure[] {
  const gates = castle.gates.map((gate): Structure => {
    const left = gate.x - gateArea.left;
    const right = gate.x + gateArea.right;
    const area = { left, right, bottom: gate.y - gateArea.below, top: gate.y + gateArea.above };
    return { ...gate, kind: 'gate', name: `Gate ${gate.id}`, area: grown(area, 0), solid: true };
  });
  const statues = castle.statues.map((statue): Structure => {
    const name = `Statue ${statue.id}`;
    return { ...statue, kind: 'statue', name, area: rectAt(statue), solid: false };
  });
  return [...gates, ...statues];
}

/** Real terrain has stray walkable ground far from the castle, which no player can reach. */
function tilesInPlay(field: Omit<Battlefield, 'bounds'>): Tile[] {
  const zones = findZones(field, []);
  const areas = [field.attackerSpawn, field.defenderSpawn, ...field.warps.map(({ to }) => to)];
  const inPlay = new Set(areas.map((area) => mainZoneOf(zones, tilesIn(area))));
  const tiles = [tileOf(field.crown), ...areas.map(centreOf)];
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (isWalkable(field, tile) && inPlay.has(zones[tile]!)) tiles.push(tile);
  }
  return tiles;
}

import { sitesOf, type Site } from '../../city/buildings';
import { findPlot, landTiles, radiusAt } from '../../city/land';
import type { Plan } from '../../city/plan';
import type { BuildingType, Plot } from '../../data/city-schema';
import type { GameData } from '../../data/game-data';
import { InputError } from '../../input-error';
import { Surface, type Battlefield } from './battlefield';
import type { Structure, StructureKind } from '../model/structure';
import { CITY_CENTRE, pointOfPlanTile } from './coordinates';
import { blankGround, terrainRow } from './drawing';
import {
  centreOf,
  contains,
  cornersOf,
  grown,
  MAP_SIZE,
  pointOf,
  rectAt,
  tileOf,
  tilesIn,
  type Rect,
} from './tiles';

const CAMP_DEPTH = 10;
const FURTHEST_FROM_CENTRE = MAP_SIZE / 2 - 2;

const KIND_OF_ROLE: Record<BuildingType['role'], StructureKind> = {
  gate: 'gate',
  shrine: 'statue',
  tower: 'tower',
  wall: 'wall',
  hall: 'building',
  barracks: 'building',
  none: 'building',
};

type KnownSite = Site & { type: BuildingType };

/** The plan as it looks on the Plan screen. */
export function besiegedCity(
  data: GameData,
  plan: Plan,
  outside: string = data.model.outsideTerrain,
  from?: Plot['gateSide'],
): Battlefield {
  if (terrainRow(data, outside) < 0) {
    const known = data.terrains.map(({ id }) => id).join(', ');
    const cause = `must be one of ${known}, but is "${outside.slice(0, 40)}"`;
    throw new InputError(plan.name, cause, 'map.terrain');
  }
  const radius = radiusAt(data.city, plan.cityRank);
  const extent = Math.min(radius + data.model.cityApproach + CAMP_DEPTH, FURTHEST_FROM_CENTRE);
  const bounds = grown(rectAt(CITY_CENTRE), extent);
  const ground = blankGround(data);
  for (const tile of tilesIn(bounds)) {
    ground.surface[tile] = Surface.Ground;
    ground.terrain[tile] = terrainRow(data, outside);
  }
  const inside = terrainRow(data, data.model.insideTerrain);
  for (const tile of landTiles(data.city, plan.cityRank)) {
    ground.terrain[tileOf(pointOfPlanTile(tile))] = inside;
  }

  const sites = standingSites(data, plan, bounds);
  const home = ['barracks', 'hall'].flatMap((role) =>
    sites.filter(({ type }) => type.role === role),
  );
  const plot = findPlot(data.city, plan.plot) ?? data.city.plots[0]!;
  return {
    ...ground,
    bounds,
    structures: structuresOf(sites),
    switches: [],
    crown: CITY_CENTRE,
    warps: [],
    attackerSpawn: campOn(from ?? plot.gateSide, bounds),
    defenderSpawn: grown(home[0] ? areaOf(home[0]) : rectAt(CITY_CENTRE), 1),
    approximate: false,
    isCity: true,
  };
}

/** In reading order, since the order of a plan's list means nothing. */
function standingSites(data: GameData, plan: Plan, bounds: Rect): KnownSite[] {
  const fits = (area: Rect): boolean => cornersOf(area).every((corner) => contains(bounds, corner));
  return sitesOf(data.city, plan.buildings)
    .filter((site): site is KnownSite => site.type !== undefined && fits(areaOf(site)))
    .toSorted((a, b) => a.rect.z - b.rect.z || a.rect.x - b.rect.x || a.type.code - b.type.code);
}

function areaOf({ rect: { x, z, width, depth } }: Site): Rect {
  const { x: left, y: top } = pointOfPlanTile({ x, z });
  return { left, top, right: left + width - 1, bottom: top - depth + 1 };
}

function structuresOf(sites: KnownSite[]): Structure[] {
  const counts = { gate: 0, statue: 0, tower: 0, wall: 0, building: 0 };
  return sites.map((site) => {
    const kind = KIND_OF_ROLE[site.type.role];
    const id = ++counts[kind];
    const area = areaOf(site);
    const title = kind === 'gate' ? 'Gate' : site.type.name;
    const name = kind === 'wall' || kind === 'building' ? title : `${title} ${id}`;
    const health = site.type.health ?? undefined;
    const { building } = site;
    return { kind, id, name, ...pointOf(centreOf(area)), area, solid: true, health, building };
  });
}

export function campOn(side: Plot['gateSide'], bounds: Rect): Rect {
  const depth = CAMP_DEPTH - 1;
  return {
    '+x': { ...bounds, left: bounds.right - depth },
    '-x': { ...bounds, right: bounds.left + depth },
    '+z': { ...bounds, top: bounds.bottom + depth },
    '-z': { ...bounds, bottom: bounds.top - depth },
  }[side];
}

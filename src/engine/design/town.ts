import { footprint, siteOf, type Site } from '../city/buildings';
import { sharesCount } from '../city/counts';
import { mainHall } from '../city/hall';
import { covers, grownBy, tileKey, tilesOf, type PlanRect, type PlanTile } from '../city/tiles';
import { unreachableSites } from '../city/walls/seal';
import type { BuildingType } from '../data/city-schema';
import { sumOf } from '../lists';
import type { Grounds } from './grounds';
import { grownHall } from './hall-spots';
import type { Quarters } from './quarters';
import type { Sketch } from './sketch';

// What makes a spot better or worse, in tiles of distance from the building's quarter.
const IN_A_ROW = -3;
const ON_A_STREET = -1.5;
const FOR_EACH_CRAMPED_TILE = 0.9;

/** Of the best spots, so many are tried before the building is given up. */
const MOST_TRIES = 25;

/** Puts buildings on a sketch one by one, each on the best spot that shuts nothing in. */
export class TownBuilder {
  private readonly open: Map<number, PlanTile>;
  private readonly street: Set<number>;
  /** The Hall as large as it will grow, which must not shut anything in either. */
  private readonly hall?: Site;

  constructor(
    private readonly sketch: Sketch,
    { inside }: Grounds,
    private readonly quarters: Quarters,
  ) {
    const hall = grownHall(sketch.rules, sketch.plan);
    this.hall = hall && siteOf(sketch.rules, hall, mainHall(sketch.sites)!.index);
    this.street = new Set(quarters.streets.flatMap(tilesOf).map(tileKey));
    const isOpen = (tile: PlanTile): boolean =>
      sketch.isFree(tile) &&
      !this.street.has(tileKey(tile)) &&
      !(this.hall && covers(this.hall.rect, tile));
    this.open = new Map(inside.filter(isOpen).map((tile) => [tileKey(tile), tile]));
  }

  /** Says whether there was room. */
  place(type: BuildingType): boolean {
    const { sketch, open } = this;
    const { width, depth } = type.ranks[0]!;
    const alike = sketch.sites.filter((site) => sharesCount(type, site.type));
    const anchor = this.quarters.anchorOf(type, alike.length);
    const standsInRows = type.role === 'none' && width * depth > 1;
    const spots = [...open.values()]
      .map(({ x, z }) => ({ x, z, width, depth }))
      .filter((rect) => this.isOpen(rect))
      .map((rect) => {
        const inRow = standsInRows && alike.some((other) => isInRow(rect, other.rect));
        const cost = distanceTo(rect, anchor) + this.costOfNeighbours(type, rect);
        return {
          building: { type: type.id, x: rect.x, z: rect.z },
          cost: cost + IN_A_ROW * Number(inRow),
        };
      })
      .toSorted((a, b) => a.cost - b.cost);

    const standing = sketch.sites.map((site) =>
      site.index === this.hall?.index ? this.hall : site,
    );
    const shutIn = unreachableSites(standing).length;
    const best = spots.slice(0, MOST_TRIES).find(({ building }) => {
      const site = siteOf(sketch.rules, building, standing.length);
      return unreachableSites([...standing, site]).length <= shutIn;
    });
    if (!best) return false;
    sketch.add(best.building);
    for (const tile of tilesOf(footprint(sketch.rules, best.building))) open.delete(tileKey(tile));
    return true;
  }

  private isOpen({ x, z, width, depth }: PlanRect): boolean {
    for (let column = x + width - 1; column >= x; column--) {
      for (let row = z + depth - 1; row >= z; row--)
        if (!this.open.has(tileKey({ x: column, z: row }))) return false;
    }
    return true;
  }

  /** A building wants a street before it, and a lane between it and one of another kind. */
  private costOfNeighbours(type: BuildingType, rect: PlanRect): number {
    const around = tilesOf(grownBy(rect, 1));
    const cramped = sumOf(around, (tile) => {
      const other = this.sketch.siteAt(tile)?.type;
      if (!other || other.role === 'wall') return 0;
      return sharesCount(type, other) ? 0.3 : 1;
    });
    const isOnStreet = around.some((tile) => this.street.has(tileKey(tile)));
    return cramped * FOR_EACH_CRAMPED_TILE + ON_A_STREET * Number(isOnStreet);
  }
}

function distanceTo({ x, z, width, depth }: PlanRect, to: PlanTile): number {
  const [dx, dz] = [x + (width - 1) / 2 - to.x, z + (depth - 1) / 2 - to.z];
  return Math.sqrt(dx * dx + dz * dz);
}

/** Side by side with their fronts in line, and at most a lane apart. */
function isInRow(a: PlanRect, b: PlanRect): boolean {
  return (
    (a.z === b.z && Math.abs(a.x - b.x) <= a.width + 1) ||
    (a.x === b.x && Math.abs(a.z - b.z) <= a.depth + 1)
  );
}

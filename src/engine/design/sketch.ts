import { maximumOf, priceOf, siteOf, sitesOf, type Site } from '../city/buildings';
import { sharesCount, worstExcess } from '../city/counts';
import type { PlacedBuilding, Plan } from '../city/plan';
import { CORNERSTONE, tileKey, tilesOf, type PlanTile } from '../city/tiles';
import { goldOf } from '../city/verdict';
import type { BuildingType, CityRules } from '../data/city-schema';

export type Shortage = 'rank' | 'gold' | 'room';

/** A city while it is being laid out. */
export class Sketch {
  readonly sites: Site[];
  goldLeft: number;
  /** What stands on each tile. The Cornerstone's has an entry with no site. */
  private readonly taken = new Map<number, Site | undefined>([[tileKey(CORNERSTONE), undefined]]);

  constructor(
    readonly rules: CityRules,
    private readonly start: Plan,
  ) {
    this.sites = sitesOf(rules, start.buildings);
    this.goldLeft = (start.budget ?? Infinity) - goldOf(rules, start);
    for (const site of this.sites) this.cover(site);
  }

  get cityRank(): number {
    return this.start.cityRank;
  }

  get plan(): Plan {
    return { ...this.start, buildings: this.sites.map(({ building }) => building) };
  }

  siteAt(tile: PlanTile): Site | undefined {
    return this.taken.get(tileKey(tile));
  }

  isFree(tile: PlanTile): boolean {
    return !this.taken.has(tileKey(tile));
  }

  /** Why so many more of the type cannot be had, wherever they were put. */
  shortageFor(type: BuildingType, count = 1): Shortage | undefined {
    const { rules, cityRank, sites } = this;
    const sharers = sites.flatMap((site) => (sharesCount(type, site.type) ? [site.type!] : []));
    const maxima = [...sharers, ...Array<BuildingType>(count).fill(type)].map((one) =>
      maximumOf(rules, one, cityRank),
    );
    const isOverLimit = sites.length + count > rules.land.buildingLimit;
    if (type.ranks[0]!.cityRank > cityRank || worstExcess(maxima) || isOverLimit) return 'rank';
    return count * type.ranks[0]!.gold > this.goldLeft ? 'gold' : undefined;
  }

  add(building: PlacedBuilding): void {
    const site = siteOf(this.rules, building, this.sites.length);
    this.sites.push(site);
    this.goldLeft -= priceOf(this.rules, building);
    this.cover(site);
  }

  private cover(site: Site): void {
    for (const tile of tilesOf(site.rect)) this.taken.set(tileKey(tile), site);
  }
}

import type { CityRules } from '../../data/city-schema';
import { lowestBy } from '../../lists';
import { listOf } from '../../words';
import { footprints, isBarrier, nameAndPlace, rectsOf, sitesOf, type Site } from '../buildings';
import type { City, PlacedBuilding } from '../plan';
import { CORNERSTONE, covers, grownBy, type PlanTile } from '../tiles';
import { Walk } from './walk';

export interface WallReport {
  /** Whether the city has any wall or gate. */
  walled: boolean;
  sealed: boolean;
  /** With the gates closed, a walk from outside to what it reaches; empty when sealed. */
  leak: PlanTile[];
  /** The buildings that such a walk reaches, by index. */
  exposed: number[];
  /** The buildings that cannot be walked up to even with the gates open, by index. */
  unreachable: number[];
}

/** The walk from the open country, with the gates closed. */
export function walkIn(rules: CityRules, buildings: readonly PlacedBuilding[]): Walk {
  const barriers = buildings.filter((building) => isBarrier(rules, building));
  return new Walk(footprints(rules, buildings), footprints(rules, barriers));
}

export function wallReport(rules: CityRules, { buildings }: City): WallReport {
  const sites = sitesOf(rules, buildings);
  const town = sites.filter(({ building }) => !isBarrier(rules, building));
  const walk = walkIn(rules, buildings);
  const exposed = town.filter(({ rect }) => walk.stepsTo(rect) < Infinity);
  const reached = lowestBy([CORNERSTONE, ...rectsOf(exposed)], (rect) => walk.stepsTo(rect));
  // A walk to the Cornerstone passes through the gap, where one to the nearest house may stop in it.
  const goal = walk.stepsTo(CORNERSTONE) < Infinity ? CORNERSTONE : reached;
  return {
    walled: town.length < sites.length,
    sealed: !goal,
    leak: goal ? walk.pathTo(goal) : [],
    exposed: exposed.map(({ index }) => index),
    unreachable: unreachableSites(sites).map(({ index }) => index),
  };
}

/** What the wall does, in a sentence. While it holds anything in, what it leaves out is named. */
export function sealInWords(rules: CityRules, { buildings }: City, report: WallReport): string {
  const { sealed, leak, exposed } = report;
  if (sealed) return 'The wall is sealed.';
  const reachesCornerstone = leak.some((tile) => covers(CORNERSTONE, tile));
  const town = buildings.filter((building) => !isBarrier(rules, building));
  if (reachesCornerstone && exposed.length === town.length) return 'The wall has a gap.';
  const outside = [
    ...(reachesCornerstone ? ['The Cornerstone'] : []),
    ...exposed.map((index) => nameAndPlace(rules, buildings[index]!)),
  ];
  return `${listOf(outside)} ${outside.length === 1 ? 'is' : 'are'} outside the wall.`;
}

/** Unlike the walk that tests the seal, a visitor goes round buildings and the Cornerstone. */
export function unreachableSites(sites: readonly Site[]): Site[] {
  const solid = sites.filter(({ type }) => type?.role !== 'gate');
  const walk = new Walk(rectsOf(sites), [CORNERSTONE, ...rectsOf(solid)]);
  return solid.filter(
    ({ type, rect }) => type?.role !== 'wall' && walk.stepsTo(grownBy(rect, 1)) === Infinity,
  );
}

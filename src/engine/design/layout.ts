import { rectsOf, sitesOf } from '../city/buildings';
import { radiusAt } from '../city/land';
import type { PlacedBuilding, Plan } from '../city/plan';
import { CORNERSTONE } from '../city/tiles';
import { verdictOf } from '../city/verdict';
import { unreachableSites, wallReport } from '../city/walls/seal';
import { Walk } from '../city/walls/walk';
import type { CityRules } from '../data/city-schema';
import { lowestBy, sumOf } from '../lists';
import { diceOf, type Dice } from '../search/dice';
import { wallTypesOf, type Gatehouse } from './enclosure';
import { axisOf, enclose, type RingShape } from './grounds';
import { startsWithHall } from './hall-spots';
import { quartersOf } from './quarters';
import type { DesignRequest } from './request';
import { shop, shoppingOf, type Missing, type Shopping } from './shopping';
import { Sketch, type Shortage } from './sketch';
import { TownBuilder } from './town';

export interface CityLayout {
  plan: Plan;
  missing: Missing[];
}

interface Attempt {
  /** Compared with the ring that the shopping list should need, in tiles on every side. */
  wider: number;
  /** Without a gatehouse. */
  isPlain?: boolean;
  /** Without the shopping list, and whatever the budget. */
  isBare?: boolean;
}

const NO_GATEHOUSE: Gatehouse = { depth: 0, kind: 'narrow' };
/** The ring is let out while the list has no room, and drawn in if it has no gold. The last of each is as far as it goes. */
const WIDER = [0, 1, 2, 100];
const TIGHTER = [0, -2, -100];

export function missingGold({ missing }: CityLayout): number {
  return sumOf(missing, ({ type }) => type.ranks[0]!.gold);
}

/** Lays out cities for one request. Its `nth` city depends on nothing else. */
export class CityDesigner {
  private readonly isWalled: boolean;
  private readonly starts: PlacedBuilding[][];
  private readonly shopping: Shopping;

  constructor(
    private readonly rules: CityRules,
    private readonly request: DesignRequest,
  ) {
    const { start } = request;
    const axis = axisOf(new Sketch(rules, start));
    const street = axis.rect([0, radiusAt(rules, start.cityRank)], [-1, 1]);
    this.isWalled = wallTypesOf(rules, start.cityRank, axis.side) !== undefined;
    this.starts = startsWithHall(rules, request, street, Number(this.isWalled));
    this.shopping = shoppingOf(rules, request);
  }

  /** Undefined if the random choices lead to no city, as they may where the budget or the kept buildings leave little choice. */
  layOut(nth: number): CityLayout | undefined {
    const lacks = (layout: CityLayout | undefined, why: Shortage): boolean =>
      !layout || layout.missing.some((one) => one.why === why);
    const tried: (CityLayout | undefined)[] = [];
    for (const wider of WIDER) {
      if (lacks(tried.at(-1), 'room')) tried.push(this.attempt(nth, { wider }));
    }
    if (tried.every((layout) => lacks(layout, 'gold')))
      tried.push(...TIGHTER.map((wider) => this.attempt(nth, { wider, isPlain: true })));
    return lowestBy(
      tried.filter((layout) => layout !== undefined),
      missingGold,
    );
  }

  /** With nothing but the Hall, the kept buildings and the tightest wall, whatever the budget. */
  barest(nth: number): Plan | undefined {
    return this.attempt(nth, { wider: TIGHTER.at(-1)!, isPlain: true, isBare: true })?.plan;
  }

  private attempt(nth: number, { wider, isPlain, isBare }: Attempt): CityLayout | undefined {
    const { rules, request, starts, shopping, isWalled } = this;
    if (starts.length === 0) return undefined;
    const roll = diceOf(request.seed + Math.imul(nth, 0x9e37_79b1));
    const budget = isBare ? undefined : request.start.budget;
    const sketch = new Sketch(rules, { ...request.start, budget, buildings: roll(...starts) });
    const shape = ringShape(roll, shopping.area, wider);
    const grounds = enclose(sketch, isPlain ? { ...shape, gatehouse: NO_GATEHOUSE } : shape);
    if (!grounds) return undefined;

    const town = new TownBuilder(sketch, grounds, quartersOf(grounds, roll));
    const { bought, missing } = isBare ? { bought: [], missing: [] } : shop(sketch, shopping, roll);
    for (const { type, isListed } of bought) {
      if (!town.place(type) && isListed) missing.push({ type, why: 'room' });
    }
    const { plan } = sketch;
    return isSound(rules, plan, request.start, isWalled) ? { plan, missing } : undefined;
  }
}

function ringShape(roll: Dice, area: number, wider: number): RingShape {
  // With the Hall, the square and the streets.
  const half = Math.round(Math.sqrt(area + 90) / 2) + wider;
  const gatehouse = {
    depth: roll(0, 2, 3, 4, 5, 6),
    kind: roll<Gatehouse['kind']>('recessed', 'double', 'narrow', 'narrow'),
  };
  const aside = roll(0, 0, 0, 0, 3, -3);
  return {
    front: Math.max(half + roll(0, 1, 2), 2),
    back: Math.max(half - roll(0, 1, 3), 2),
    flank: Math.max(half + roll(-1, 0, 1), 2),
    aside: wider === 0 ? 0 : aside,
    gatehouse,
  };
}

/** Legal and sealed, with a way to the Cornerstone and to all that the kept buildings do not shut in themselves. */
function isSound(rules: CityRules, plan: Plan, start: Plan, isWalled: boolean): boolean {
  const sites = sitesOf(rules, plan.buildings);
  const { sealed, unreachable } = wallReport(rules, plan);
  const solid = sites.filter(({ type }) => type?.role !== 'gate');
  const visit = new Walk(rectsOf(sites), rectsOf(solid));
  return (
    verdictOf(rules, plan).legal &&
    (sealed || !isWalled) &&
    unreachable.length <= unreachableSites(sitesOf(rules, start.buildings)).length &&
    visit.stepsTo(CORNERSTONE) < Infinity
  );
}

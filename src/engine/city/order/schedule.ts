import type { BuildingType, CityRules } from '../../data/city-schema';
import { siteAt } from '../building-actions';
import { atRank, findType, footprint, isUnlocked, maximumOf, rankOf } from '../buildings';
import { countedWith, sharesCount, worstExcess } from '../counts';
import type { Refusal } from '../game';
import { hallDuties } from '../hall';
import { rectInRadius } from '../land';
import type { City, PlacedBuilding, Priority } from '../plan';
import { overlaps } from '../tiles';
import type { Crew } from './crew';
import type { CityDifference } from './keep';
import { inWalkingOrder } from './runs';
import type { StandIn } from './stand-ins';

const CATEGORY_ORDER: Record<Priority, BuildingType['category'][]> = {
  grow: ['hall', 'town', 'defence'],
  ranks: ['hall', 'town', 'defence'],
  defences: ['defence', 'hall', 'town'],
};

interface Job {
  rules: CityRules;
  crew: Crew;
  plan: City;
  priority: Priority;
  standIns: readonly StandIn[];
}

interface Work extends Job {
  /** The planned buildings that do not yet stand at their full rank. */
  pending: Set<PlacedBuilding>;
  /** The planned buildings that are in a count group. */
  grouped: PlacedBuilding[];
}

/** Takes a planted city to the plan, rank by rank. Gives the refusal that stopped it, if one did. */
export function scheduleSteps(job: Job, difference: CityDifference): Refusal | undefined {
  const { rules, crew, plan, standIns } = job;
  // The whole plan is put in order, so that what is left keeps its order as the rest is built.
  const toRaise = new Set([...difference.upgrade, ...difference.build]);
  const inOrder = inWalkingOrder(rules, sorted(job, plan.buildings));
  const pending = new Set(inOrder.filter((building) => toRaise.has(building)));
  const grouped = inOrder.filter((building) => typeOf(job, building).countGroup !== null);
  const work = { ...job, pending, grouped };
  const duties = hallDuties(rules, crew.city.cityRank, plan.cityRank);

  // Demolitions come first: they bring gold in, free counts, and start their rubble's clock.
  const serves = ({ type, x, z }: PlacedBuilding): boolean =>
    standIns.slice(0, 1).some(({ hall }) => hall.type === type && hall.x === x && hall.z === z);
  const doomed = difference.demolish.filter((old) => !serves(old));
  for (const { x, z } of inWalkingOrder(rules, doomed)) crew.attempt({ action: 'demolish', x, z });

  while (crew.city.cityRank < plan.cityRank) {
    const duty = duties.find(({ from }) => from === crew.city.cityRank);
    const standIn = standIns.find(({ until }) => until > crew.city.cityRank);
    const hall =
      standIn?.hall ?? [...work.pending].find((each) => typeOf(work, each).role === 'hall');
    if (duty && hall) {
      const goal = atRank(hall, Math.min(duty.hallRank, rankOf(hall)));
      raiseAll(work, [goal], standIn !== undefined);
    }
    growEarly(work);
    const refusal = crew.attempt({ action: 'rank-up' });
    if (refusal) return refusal;
    if (standIn?.until === crew.city.cityRank) {
      crew.attempt({ action: 'demolish', x: standIn.hall.x, z: standIn.hall.z }, true);
    }
  }
  const refusal = raiseAll(work, [...work.pending]);
  return work.pending.size > 0 ? refusal : undefined;
}

function typeOf({ rules }: Job, building: PlacedBuilding): BuildingType {
  return findType(rules, building.type)!;
}

/** By category, and within one the scarcest first, which is the order that a count group needs. */
function sorted(work: Job, buildings: PlacedBuilding[]): PlacedBuilding[] {
  const { rules, plan, priority } = work;
  const category = (type: BuildingType): number => CATEGORY_ORDER[priority].indexOf(type.category);
  const maximum = (type: BuildingType): number => maximumOf(rules, type, plan.cityRank);
  return buildings.toSorted((a, b) => {
    const first = typeOf(work, a);
    const second = typeOf(work, b);
    return (
      category(first) - category(second) ||
      maximum(first) - maximum(second) ||
      first.code - second.code ||
      rankOf(b) - rankOf(a) ||
      a.z - b.z ||
      a.x - b.x
    );
  });
}

/** What the priority wants built before the last rank, on land that no stand-in needs. */
function growEarly(work: Work): void {
  const { rules, crew, priority, pending } = work;
  if (priority === 'ranks') return;
  const { cityRank } = crew.city;
  const toCome = work.standIns.filter(({ until }) => until > cityRank);
  const isFree = (building: PlacedBuilding): boolean =>
    isUnlocked(rules, typeOf(work, building), 1, cityRank) &&
    rectInRadius(rules, cityRank, footprint(rules, atRank(building, 1))) &&
    toCome.every(
      ({ rect }) =>
        typeOf(work, building).role !== 'hall' && !overlaps(rect, footprint(rules, building)),
    );
  const defences = (): PlacedBuilding[] =>
    [...pending].filter((each) => typeOf(work, each).category === 'defence');

  if (priority === 'defences') {
    raiseAll(work, defences().filter(isFree));
    if (defences().length > 0) return;
  }
  raiseAll(work, [...pending].filter(isFree));
}

/** Raises all that it can, and waits for rubble only when nothing else is left to do. */
function raiseAll(work: Work, goals: PlacedBuilding[], temporary = false): Refusal | undefined {
  const { crew } = work;
  for (let left = goals; ;) {
    const stepsBefore = crew.steps.length;
    const refusals = left.map((goal) => raise(work, goal, temporary));
    left = left.filter((_, index) => refusals[index]);
    if (crew.steps.length > stepsBefore) continue;
    const seconds = Math.max(0, ...refusals.map((refusal) => refusal?.seconds ?? 0));
    if (seconds === 0) return refusals.find(Boolean);
    crew.attempt({ action: 'wait', seconds });
  }
}

/** Builds and upgrades one building towards its goal, as far as the game allows now. */
function raise(work: Work, goal: PlacedBuilding, temporary: boolean): Refusal | undefined {
  const { crew } = work;
  const { type, x, z } = goal;
  const there = siteAt(crew.city, goal);
  if (!there && crowdsOutItsGroup(work, goal)) {
    return {
      code: 'too-many',
      message: `${typeOf(work, goal).name} must wait for others of its count group`,
    };
  }
  for (let rank = there ? rankOf(there.building) : 0; rank < rankOf(goal); rank++) {
    const refusal = crew.attempt(
      rank === 0 ? { action: 'build', type, x, z } : { action: 'upgrade', x, z },
      temporary,
    );
    if (refusal) return refusal;
  }
  work.pending.delete(goal);
  return undefined;
}

/** Whether building this now would leave the rest of its count group no order that works. */
function crowdsOutItsGroup(work: Work, goal: PlacedBuilding): boolean {
  const { rules, crew, plan, pending } = work;
  const type = typeOf(work, goal);
  if (type.countGroup === null) return false;
  const maxima = work.grouped
    .filter((other) => other !== goal && sharesCount(type, typeOf(work, other)))
    .filter((other) => pending.has(other) && !siteAt(crew.city, other))
    .map((other) => maximumOf(rules, typeOf(work, other), plan.cityRank));
  return worstExcess(maxima, countedWith(type, crew.city.sites) + 1) !== undefined;
}

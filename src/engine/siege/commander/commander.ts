import { FURTHEST_SIGHT } from '../../data/siege-schema';
import type { Battle } from '../sim/battle';
import { frontOf, type Front } from './front';
import { spawnOf } from '../sim/mechanics/respawn';
import { enemyTilesNear } from '../sim/scan';
import type { BattleGroup } from '../sim/group';
import { ALLIANCE_COUNT, BYSTANDERS, groupIndex, Leader } from '../sim/state';
import { Side } from '../sides';
import { boundsOf, centreOf, xOf, yOf, type Tile } from '../map/tiles';
import { Order } from '../model/command';
import { ledByBuiltIn, placeMarker, queueOrder } from '../sim/mechanics/markers';
import { shouldMuster } from './muster';
import { NEVER } from '../time';

export const COMMANDER_COLUMNS = {
  /** When it began to gather its attackers; NEVER while they press on. */
  musterTick: [Int32Array, ALLIANCE_COUNT, NEVER],
  /** A random number that decides which second gate it attacks. */
  flankChoice: [Int32Array, ALLIANCE_COUNT],
} as const;

/** A place that wants groups, and how badly. */
interface Post {
  marker: Tile;
  weight: number;
}

/** The built-in commander: shares the groups that nobody leads among the places that matter now. */
export function leadAlliance(battle: Battle, alliance: number): void {
  const groups = ledByBuiltIn(battle, alliance);
  if (groups.length === 0) return;
  const front = frontOf(battle);
  if (battle.state.side[alliance] === Side.Defence) {
    defend(battle, groups, front);
  } else {
    attack(battle, groups, front);
  }
}

function defend(battle: Battle, groups: BattleGroup[], front: Front): void {
  const { arena, state } = battle;
  // The throne room is a long walk away, so its guard leaves as soon as the statues begin to fall.
  const isLockGoing =
    front.locked && arena.statues.some(({ index }) => state.structureHealth[index] === 0);
  const guards = isLockGoing
    ? Math.floor((groups.length * arena.data.tactics.throneGuardPercent) / 100)
    : 0;
  const posts = defencePosts(battle, groups[0]!.alliance, front);
  deploy(battle, groups.slice(0, guards), Order.Defend, [{ marker: arena.spots[0]!, weight: 1 }]);
  deploy(battle, groups.slice(guards), Order.Defend, posts);
}

function attack(battle: Battle, groups: BattleGroup[], front: Front): void {
  const { alliance } = groups[0]!;
  const objectives = front.objectives.map((marker) => ({ marker, weight: 1 }));
  const { raiderTeleporterPercent } = battle.arena.data.tactics;
  // Raiders go over a wall while the others break it.
  const raiders = groups.filter((group) => group.teleporterPercent >= raiderTeleporterPercent);
  const rams = groups.filter((group) => !raiders.includes(group));
  if (front.barriers.length === 0 && shouldMuster(battle, groups, front)) {
    deploy(battle, groups, Order.Defend, [{ marker: front.rally, weight: 1 }]);
  } else if (front.barriers.length === 0 || rams.length === 0) {
    deploy(battle, groups, Order.Attack, objectives);
  } else {
    deploy(battle, rams, Order.Attack, breachPosts(battle, alliance, front));
    deploy(battle, raiders, Order.Attack, objectives);
  }
}

/** Onlookers drift to where the fighting is. */
export function leadBystanders(battle: Battle): void {
  const group = battle.groups[groupIndex(BYSTANDERS, 1)]!;
  if (group.size === 0) return;
  const { barriers, objectives } = frontOf(battle);
  placeMarker(battle, group, Leader.Person, Order.Wait, barriers[0]?.marker ?? objectives[0]!);
}

/** A gate has room for only so many strikers, so a second is worth a share, unless rivals may be at it. */
function breachPosts(battle: Battle, alliance: number, { barriers }: Front): Post[] {
  const { state, scenario, arena } = battle;
  if (scenario.alliances.length > 2) {
    const camp = centreOf(boundsOf(spawnOf(battle, alliance)));
    const walk = (marker: Tile): number =>
      Math.abs(xOf(marker) - xOf(camp)) + Math.abs(yOf(marker) - yOf(camp));
    const [nearest] = barriers.toSorted((a, b) => walk(a.marker) - walk(b.marker));
    return [{ marker: nearest!.marker, weight: 1 }];
  }
  const [direct, ...others] = barriers;
  const flank = others[state.flankChoice[alliance]! % others.length];
  const { mainBreach, flankBreach } = arena.data.tactics.weights;
  const main = { marker: direct!.marker, weight: mainBreach };
  return flank ? [main, { marker: flank.marker, weight: flankBreach }] : [main];
}

function defencePosts(battle: Battle, alliance: number, front: Front): Post[] {
  const { arena, state, crowd } = battle;
  const { weights, enemyTilesPerWeight } = arena.data.tactics;
  const post = (marker: Tile, weight: number, watched = marker): Post => {
    const threat = enemyTilesNear(crowd, watched, alliance, FURTHEST_SIGHT);
    return { marker, weight: weight + Math.ceil(threat / enemyTilesPerWeight) };
  };
  const objectiveWeight =
    front.barriers.length === 0 ? weights.exposedObjective : weights.nextObjective;
  const prizes = front.locked
    ? arena.statues
        .filter(({ index }) => state.structureHealth[index])
        .map(({ face }) => centreOf(face))
    : // Denying one switch denies them all, so the defence stands together.
      arena.spots.slice(0, 1);
  return [
    ...prizes.map((tile) => post(tile, front.objectives.includes(tile) ? objectiveWeight : 0)),
    ...front.barriers.map(({ marker, behind }) => post(behind, weights.threatenedGate, marker)),
  ];
}

/** Groups that are already where some group is wanted stay there. */
function deploy(battle: Battle, groups: BattleGroup[], order: number, posts: Post[]): void {
  const { state } = battle;
  const wanted = shareOut(posts, groups.length);
  const unplaced = groups.filter(({ index }) => {
    const isSettled = state.leader[index] === Leader.BuiltIn && state.order[index] === order;
    const place = isSettled ? wanted.indexOf(state.marker[index]!) : -1;
    if (place >= 0) wanted.splice(place, 1);
    return place < 0;
  });
  for (const group of groups) state.queuedLeader[group.index] = Leader.Nobody;
  unplaced.forEach((group, turn) =>
    queueOrder(battle, group, Leader.BuiltIn, order, wanted[turn]!),
  );
}

/** Sainte-Laguë's method, as for seats in a parliament: small posts get their share too. */
function shareOut(posts: Post[], groups: number): Tile[] {
  const given = posts.map(() => 0);
  return Array.from({ length: groups }, () => {
    const claims = posts.map(({ weight }, index) => weight / (2 * given[index]! + 1));
    const best = claims.indexOf(Math.max(...claims));
    given[best]!++;
    return posts[best]!.marker;
  });
}

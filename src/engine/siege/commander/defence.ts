import { countWithin } from './muster';
import type { Battle } from '../sim/battle';
import type { BattleGroup } from '../sim/group';
import type { Front, Gateway } from './front';
import { type Post, sendToPosts, threatAt } from './posts';
import { type DefenceStyle, DEFENCE_STYLES } from '../model/forces';
import { Order } from '../model/command';
import { STRAIGHT_COST, costAt } from '../sim/routes';
import { sumOf } from '../../lists';

/** Gateways side by side, at which the defence might stand. */
type Line = Gateway[];

/** A line is lost once this share of the attackers is past it. */
const OVERRUN_SHARE = 1 / 3;

/** Stands on the line that its style prefers, with a guard in the throne room that grows as enemies slip past. */
export function leadDefence(battle: Battle, groups: BattleGroup[], front: Front): void {
  const { arena, state } = battle;
  const { alliance } = groups[0]!;
  const style = battle.scenario.alliances[alliance]!.defenceStyle ?? DEFENCE_STYLES[0];
  const attackers = sumOf(battle.groups, ({ attacking, size }) => (attacking ? size : 0));
  const line = linesFor(style, front).find(
    (one) => countPast(battle, front, one) <= attackers * OVERRUN_SHARE,
  );

  const { throneGuardPercent, weights } = arena.data.tactics;
  const standing = arena.statues.filter(({ index }) => state.structureHealth[index]! > 0);
  const guard = front.locked && standing.length > 1 ? 0 : throneGuardPercent;
  const slipped = line
    ? (100 * countPast(battle, front, line)) / sumOf(groups, ({ size }) => size)
    : 100;
  const rear = Math.min(slipped, 100 - guard);
  const throneRoom = arena.spots[0]!;
  const prizes = front.locked && style !== 'throne-room' ? front.objectives : [];
  const gateways = (line ?? []).map((gateway, rank) => ({
    marker: style === 'sally' ? gateway.before : gateway.behind,
    weight:
      (rank === 0 ? weights.mainBreach : weights.threatenedGate) +
      threatAt(battle, alliance, gateway.marker),
  }));
  sendToPosts(battle, groups, Order.Defend, [
    ...sharing(100 - guard - rear, gateways),
    ...sharing(
      rear,
      prizes.map((marker) => ({ marker, weight: 1 + threatAt(battle, alliance, marker) })),
    ),
    { marker: throneRoom, weight: prizes.length > 0 ? guard : guard + rear },
  ]);
}

/** In the order in which the style would take them. */
function linesFor(style: DefenceStyle, { breaches, barriers }: Front): Line[] {
  const standing = barriers.length > 0 ? [barriers] : [];
  switch (style) {
    case 'sally':
      return [...standing, ...breaches.map((breach) => [breach])];
    case 'hold-breaches':
      return [...breaches.slice(-1).map((breach) => [breach]), ...standing];
    case 'throne-room':
      return [];
  }
}

function countPast({ arena, state, groups }: Battle, { route }: Front, line: Line): number {
  const lineCost = Math.min(...line.map(({ behind }) => costAt(route, behind)));
  const past = lineCost - arena.data.tactics.rallyDepth * STRAIGHT_COST;
  return countWithin(
    state,
    groups.filter(({ attacking }) => attacking),
    route,
    past,
  );
}

function sharing(percent: number, posts: Post[]): Post[] {
  const total = sumOf(posts, ({ weight }) => weight) || 1;
  return posts.map(({ marker, weight }) => ({ marker, weight: (percent * weight) / total }));
}

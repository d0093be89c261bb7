import type { Battle } from '../sim/battle';
import { type BattleGroup, playersOf } from '../sim/group';
import type { Front } from './front';
import { type Post, sendToPosts } from './posts';
import { ATTACK_STYLES } from '../model/forces';
import { Order } from '../model/command';
import { shouldMuster } from './muster';

export function leadAttack(battle: Battle, groups: BattleGroup[], front: Front): void {
  const { alliance } = groups[0]!;
  const style = battle.scenario.alliances[alliance]!.attackStyle ?? ATTACK_STYLES[0];
  const objectives = front.objectives.map((marker) => ({ marker, weight: 1 }));
  if (front.barriers.length > 0) {
    const raiders =
      style === 'over-the-wall' ? groups.filter((group) => canRaid(battle, group)) : [];
    const rams = groups.filter((group) => !raiders.includes(group));
    sendToPosts(
      battle,
      rams,
      Order.Attack,
      breachPosts(battle, alliance, front, style === 'several-gates'),
    );
    sendToPosts(battle, raiders, Order.Attack, objectives);
  } else if (shouldMuster(battle, groups, front)) {
    sendToPosts(battle, groups, Order.Defend, [{ marker: front.rally, weight: 1 }]);
  } else {
    sendToPosts(battle, groups, Order.Attack, objectives);
  }
}

function canRaid({ arena, fighters }: Battle, group: BattleGroup): boolean {
  const teleporters = playersOf(group).filter((player) => fighters[player]!.teleports).length;
  return (
    teleporters > 0 && 100 * teleporters >= group.size * arena.data.tactics.raiderTeleporterPercent
  );
}

/** Rivals each take a gate of their own. */
function breachPosts(
  { state, scenario, arena }: Battle,
  alliance: number,
  { barriers }: Front,
  atSeveral: boolean,
): Post[] {
  const { mainBreach, flankBreach } = arena.data.tactics.weights;
  const hasRivals = scenario.alliances.length > 2;
  const main = hasRivals ? (state.flankChoice[0]! + state.side[alliance]!) % barriers.length : 0;
  const posts = [{ marker: barriers[main]!.marker, weight: mainBreach }];
  const flanks = barriers.toSpliced(main, 1);
  const flank = flanks[state.flankChoice[alliance]! % flanks.length];
  return atSeveral && flank ? [...posts, { marker: flank.marker, weight: flankBreach }] : posts;
}

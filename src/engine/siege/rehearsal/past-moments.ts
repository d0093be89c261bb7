import { milestonesOf } from '../commander/script';
import type { BattleEvent } from '../model/event';
import { triggerKey, type Trigger } from '../model/trigger';
import type { PastMoments } from '../phases/starts';
import { eventTriggersOn } from '../script-lines';
import { momentOf } from '../script-timing';
import type { Battle } from '../sim/battle';

/** Every moment that a phase could wait for, so that naming one needs no new battle. */
export function pastMomentsOf(battle: Battle, events: BattleEvent[]): PastMoments {
  const { arena, scenario, state } = battle;
  const alliances = scenario.alliances.map(({ groups, script }, alliance) => {
    const milestones = milestonesOf(battle, alliance);
    const triggers = [
      ...eventTriggersOn(arena.field, [...script.attacking, ...script.defending]),
      ...groups.map((_, slot): Trigger => ({ event: 'arrived', group: slot + 1 })),
    ];
    const seconds = triggers.map((when) => [triggerKey(when), momentOf(milestones, when)] as const);
    const roleBegan = {
      attacking: state.firstAttacked[alliance]!,
      defending: state.firstDefended[alliance]!,
    };
    return { roleBegan, events: Object.fromEntries(seconds) };
  });
  const captures = events.flatMap((event) => (event.kind === 'crown-captured' ? event : []));
  return { captures, alliances };
}

import type { BattleEvent } from '../../../engine/siege/battle/events';
import type { Battlefield } from '../../../engine/siege/map/battlefield';
import type { ScriptPart } from '../../../engine/siege/scenario';
import { partFor } from '../../../feed/local/script-orders';
import type { SourceStatus } from '../../../feed/source';
import { targetAt, type Target } from '../landmarks';

/** A shorter stand costs too little to speak of. */
const IDLE_FROM_SECONDS = 120;

export interface IdleGroup {
  group: number;
  target: Target;
  since: number;
  part: ScriptPart;
}

function fells(event: BattleEvent, { kind, id }: Target): boolean {
  if (event.kind === 'gate-fell') return kind === 'gate' && event.gate === id;
  return event.kind === 'statue-fell' && kind === 'statue' && event.statue === id;
}

/**
 * The groups whose last order is to attack something that then falls. An order holds until the next,
 * so they stand at the ruin while the battle goes on without them.
 */
export function idleGroups(
  field: Battlefield,
  { events, knownSeconds }: Pick<SourceStatus, 'events' | 'knownSeconds'>,
  alliance: number,
): IdleGroup[] {
  const idle: IdleGroup[] = [];
  const attacks = new Map<number, { target: Target; since?: number }>();
  let defender = 0;
  const endRole = (second: number): void => {
    for (const [group, { target, since = Infinity }] of attacks) {
      const part = partFor(alliance, defender);
      if (second - since >= IDLE_FROM_SECONDS) idle.push({ group, target, since, part });
    }
    attacks.clear();
  };
  for (const event of events) {
    for (const attack of attacks.values()) {
      if (fells(event, attack.target)) attack.since = event.second;
    }
    if (event.kind === 'crown-captured') {
      if (alliance === event.alliance || alliance === defender) endRole(event.second);
      defender = event.alliance;
    } else if (
      (event.kind === 'order' || event.kind === 'released') &&
      event.alliance === alliance
    ) {
      const target = event.kind === 'order' && event.order === 'attack' && targetAt(field, event);
      if (target) attacks.set(event.group, { target });
      else attacks.delete(event.group);
    }
  }
  endRole(knownSeconds);
  return idle;
}

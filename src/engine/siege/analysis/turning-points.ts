import { findStructure, type Battlefield } from '../map/battlefield';
import type { Point } from '../map/tiles';
import type { BattleEvent } from '../model/event';

/** For each alliance, in the log. */
const TOLD_ONCE = new Set<BattleEvent['kind']>([
  'life-stone-placed',
  'life-stone-broken',
  'wall-jumped',
]);

/** Where an event happened, if it has a place. */
export function placeOfEvent(field: Battlefield, event: BattleEvent): Point | undefined {
  switch (event.kind) {
    case 'gate-opened':
    case 'gate-closed':
    case 'gate-fell':
      return field.structures[findStructure(field, 'gate', event.gate)];
    case 'statue-fell':
      return field.structures[findStructure(field, 'statue', event.statue)];
    case 'catapult-ordered':
      return field.catapults?.[event.catapult - 1];
    case 'order':
    case 'life-stone-placed':
    case 'life-stone-broken':
    case 'first-blood':
    case 'wall-jumped':
    case 'outlaw':
    case 'building-fell':
      return event;
    case 'crown-captured':
    case 'battle-ended':
      return field.crown;
    case 'released':
    case 'ceased-fire':
    case 'battle-started':
    case 'town-sacked':
      return undefined;
  }
}

/**
 * The few events that tell a battle's story: the first blood, the first jump over a wall, the first
 * breach of each wall, the first and the last statue, each capture, and the end.
 */
export function turningPoints(field: Battlefield, events: BattleEvent[]): BattleEvent[] {
  const statues = field.structures.filter(({ kind }) => kind === 'statue').length;
  const isFirst = firstTimes();
  let fallen = 0;
  return events.filter((event) => {
    if (event.kind === 'gate-fell') {
      const gate = field.structures[findStructure(field, 'gate', event.gate)];
      return isFirst(`breach of ${gate?.wall}`);
    }
    if (event.kind === 'statue-fell') return ++fallen === 1 || fallen === statues;
    if (event.kind === 'first-blood' || event.kind === 'wall-jumped') return isFirst(event.kind);
    return event.kind === 'crown-captured' || event.kind === 'battle-ended';
  });
}

/** Without those that a long battle has by the hundred, which would bury the rest. */
export function mainEvents(events: BattleEvent[]): BattleEvent[] {
  const isFirst = firstTimes();
  return events.filter((event) => {
    if (TOLD_ONCE.has(event.kind)) return isFirst(`${event.kind} ${event.alliance}`);
    return event.kind === 'order' ? !event.builtIn : event.kind !== 'outlaw';
  });
}

function firstTimes(): (what: string) => boolean {
  const seen = new Set<string>();
  return (what) => !seen.has(what) && Boolean(seen.add(what));
}

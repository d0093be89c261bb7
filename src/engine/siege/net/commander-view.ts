import { clamp } from '../../numbers';
import { packetsFor } from './protocol/audience';
import { applyPacket, emptyFeedState, viewOfFeed } from './protocol/feed-state';
import {
  situationOf,
  snapshotOf,
  snapshotTick,
  type Situation,
  type Snapshot,
} from './protocol/situation';
import { tickOf } from '../sim/state';
import type { Scenario } from '../scenario';
import { TICKS_PER_SECOND } from '../time';
import type { Rehearsal } from '../rehearsal/rehearsal';
import type { SiegeView } from '../model/view';

interface Taken {
  tick: number;
  scenario: Scenario;
  now: Situation;
  snapshot: Snapshot;
}

/** Each rehearsal's latest snapshot is kept, or every frame would wind the replay back to take it again. */
const latest = new WeakMap<Rehearsal, Taken>();

/** What the alliance's commander sees at the tick: the packets that the game sends, and nothing else. */
export function commanderView(rehearsal: Rehearsal, tick: number, alliance: number): SiegeView {
  const taken = snapshotUpTo(rehearsal, clamp(tick, 0, rehearsal.computedTick));
  const battle = rehearsal.battleAt(tick);
  const { field, data } = battle.arena;
  const context = { field, alliance, markerSlots: data.siege.markerSlots, gateIdsAreNumbers: true };
  const commander = { alliance, rank: 'commander', onMap: true } as const;
  const packets = [
    ...packetsFor(commander, { before: taken.now, now: taken.now, snapshot: taken.snapshot }),
    ...packetsFor(commander, { now: situationOf(battle) }),
  ];
  const state = packets.reduce(
    (told, packet) => applyPacket(context, told, packet, taken.tick / TICKS_PER_SECOND),
    emptyFeedState(context),
  );
  return viewOfFeed(state, tickOf(battle.state) / TICKS_PER_SECOND);
}

function snapshotUpTo(rehearsal: Rehearsal, upTo: number): Taken {
  const tick = snapshotTick(rehearsal.scout, upTo);
  const { scenario } = rehearsal.scout;
  const kept = latest.get(rehearsal);
  if (kept?.tick === tick && kept.scenario === scenario) return kept;
  const battle = rehearsal.battleAt(tick);
  const taken = { tick, scenario, now: situationOf(battle), snapshot: snapshotOf(battle) };
  latest.set(rehearsal, taken);
  return taken;
}

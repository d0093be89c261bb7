import { isSame } from '../../../same';
import { isTarget } from '../../landmarks';
import type { BattleEvent, UntimedEvent } from '../../model/event';
import { applyPacket, type FeedState } from '../protocol/feed-state';
import type { ServerPacket } from '../protocol/packets';
import type { FeedSetup } from './feed-setup';
import { GrowingList } from './growing-list';
import { inferredDefender } from './inference';
import { refuseTooMany } from './limits';
import { Whereabouts } from './whereabouts';

interface Step {
  before: FeedState;
  after: FeedState;
  packet: ServerPacket;
  second: number;
}

/**
 * The events of a feed. The game sends none, only how things stand, and a later packet may change what
 * an earlier one meant: a gate that seemed to open has fallen. Such an event is corrected where it stands.
 */
export class Story {
  /** These two are of the latest battle. */
  whereabouts: Whereabouts;
  firstSide?: number;
  /** For each gate that has opened since the last list of the standing, when it did. */
  private readonly openings = new Map<number, number>();

  constructor(
    private readonly setup: FeedSetup,
    readonly events = new GrowingList<BattleEvent>(),
  ) {
    this.whereabouts = new Whereabouts(setup.field);
  }

  /** Applies packets that came together, adds their events, and gives the state after them. */
  follow(feed: FeedState, packets: ServerPacket[], second: number): FeedState {
    let after = feed;
    for (const packet of packets) {
      const before = after;
      after = applyPacket(this.setup, before, packet, second);
      const step = { before, after, packet, second };
      if (before.battles > 0 && after.battles > before.battles) this.forgetBattle();
      else if (!this.isDrill) this.whereabouts.follow(before, after, second);
      this.firstSide ||= after.side;
      this.tellBattle(step);
      if (after.markers !== before.markers) this.tellOrders(step);
      if (after.structures !== before.structures) this.tellStructures(step);
      refuseTooMany('The recording', 'events', this.events.length);
      if (packet.code === 'BB') this.openings.clear();
    }
    // Our server names the new owner before it tells the new sides.
    if (this.isDrill && after.captures > feed.captures)
      this.add(second, { kind: 'crown-captured', alliance: this.defender(after) });
    return after;
  }

  private forgetBattle(): void {
    this.whereabouts = new Whereabouts(this.setup.field);
    this.firstSide = undefined;
    this.openings.clear();
  }

  private add(second: number, event: UntimedEvent): void {
    this.events.add([{ second: Math.floor(second), ...event }]);
  }

  private get isDrill(): boolean {
    return this.setup.role !== undefined && !this.setup.isReal;
  }

  private get someAttacker(): number {
    return this.setup.scenario.alliances.length;
  }

  private defender(feed: FeedState): number {
    return inferredDefender(this.setup, feed) ?? this.someAttacker;
  }

  private tellBattle({ before, after, second }: Step): void {
    if (this.isDrill) return;
    if (after.battles > before.battles)
      return this.add(second, { kind: 'battle-started', late: after.joinedLate! });
    if (after.captures === before.captures && after.running === before.running) return;
    const owner = { alliance: this.defender(after), guild: after.owner };
    if (after.captures < before.captures)
      this.events.takeBack(({ kind }) => kind === 'crown-captured');
    if (after.captures > before.captures) {
      const at = before.running === false ? before.doubtedAt! : second;
      if (before.running === false) this.events.takeBack(({ kind }) => kind === 'battle-ended');
      this.add(at, { kind: 'crown-captured', ...owner });
    }
    // A server that announces its battles also tells a player who arrives that there is none.
    const hasEnded = after.running === false && (before.running ?? !after.isAnnounced);
    if (hasEnded) this.add(second, { kind: 'battle-ended', ...owner });
  }

  private tellOrders({ before, after, second }: Step): void {
    const standing = after.battles > before.battles ? [] : before.markers;
    for (const marker of after.markers)
      if (
        !standing.some(
          (old) => old === marker || (old.group === marker.group && isSame(old, marker)),
        )
      )
        this.add(second, { kind: 'order', ...marker, builtIn: false });
  }

  private tellStructures(step: Step): void {
    const { before, after, packet, second } = step;
    if (after.running === false) return;
    for (const [place, now] of after.structures.entries()) {
      const old = before.structures[place]!;
      if (now.standing === false && old.standing !== false) this.tellFall(step, place);
      if (packet.code !== 'B2:13' || now.open === old.open || now.standing === false) continue;
      // The first news of a gate is how it stands, and no event, unless its ground has just been freed.
      if (old.open === undefined && !(now.open && before.changedGround === place)) continue;
      const gate = this.setup.field.structures[place]!.id;
      const kind = now.open ? 'gate-opened' : 'gate-closed';
      this.add(second, { kind, gate, alliance: this.defender(after) });
      if (now.open) this.openings.set(place, second);
      else this.openings.delete(place);
    }
  }

  private tellFall({ before, packet, second }: Step, place: number): void {
    const structure = this.setup.field.structures[place]!;
    if (!isTarget(structure)) return;
    const { kind, id } = structure;
    const alliance = this.someAttacker;
    const fall: UntimedEvent =
      kind === 'gate'
        ? { kind: 'gate-fell', gate: id, alliance }
        : { kind: 'statue-fell', statue: id, alliance };
    const openedAt = this.openings.get(place);
    // A death follows the opening at once, and the next list within seconds.
    if (openedAt !== undefined && (packet.code === 'BB' || second - openedAt < 1)) {
      const isOpening = (event: BattleEvent): boolean =>
        event.kind === 'gate-opened' && event.gate === id;
      if (this.events.takeBack(isOpening, { second: Math.floor(openedAt), ...fall })) return;
    }
    // What the first list leaves out had fallen before the feed began.
    if (before.structures[place]!.standing || packet.code === '17') this.add(second, fall);
  }
}

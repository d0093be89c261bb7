import { lowestBy } from '../../../lists';
import { landmarksOf, type Landmark } from '../../landmarks';
import type { Battlefield } from '../../map/battlefield';
import { distanceBetween, MAP_SIZE, tileAt, tileOf } from '../../map/tiles';
import { SNAPSHOT_GAP_SECONDS } from '../protocol/battle-state';
import type { FeedState } from '../protocol/feed-state';
import { CrownState } from '../protocol/packets';

/** A little more than a bow's range. */
const NEAR_TILES = 12;
const UNKNOWN = 255;

export interface Stay {
  /** Undefined for all the ground that is near no landmark. */
  landmark?: Landmark;
  playerSeconds: number;
  /** With at least one of ours there. */
  seconds: number;
  firstAt?: number;
}

/** Adds up, for one battle of a real feed, where our dots stood and how long the crown was open. */
export class Whereabouts {
  readonly stays: Stay[];
  /** The seconds for which one attacking side held both switches. */
  readonly crownOpen = { ours: 0, theirs: 0 };
  /** The game tells this only to the player who holds the crown. */
  bestCrownMs?: number;
  private stayOfTile?: Uint8Array;
  private second?: number;

  constructor(field: Battlefield) {
    this.stays = [...landmarksOf(field), undefined].map((landmark) => ({
      landmark,
      playerSeconds: 0,
      seconds: 0,
    }));
  }

  /** Counts the time up to `second`, in which things stood as in `before`. */
  follow(before: FeedState, after: FeedState, second: number): void {
    const passed = second - (this.second ?? second);
    this.second = second;
    if (after.crownMs !== undefined)
      this.bestCrownMs = Math.max(this.bestCrownMs ?? 0, after.crownMs);
    if (before.running === false) return;
    const holder = before.switches[0];
    if (before.crownState === CrownState.Accessible && holder)
      this.crownOpen[holder.side === before.side ? 'ours' : 'theirs'] += passed;
    if (after.players !== before.players && before.hasPlayers) this.count(before.players, second);
  }

  private count({ x, y, asOf }: FeedState['players'], until: number): void {
    const seconds = Math.min(until - asOf, SNAPSHOT_GAP_SECONDS);
    const crowds = new Uint32Array(this.stays.length);
    for (let row = 0; row < x.length; row++) crowds[this.stayAt(tileAt(x[row]!, y[row]!))]!++;
    for (const [place, stay] of this.stays.entries()) {
      if (crowds[place] === 0) continue;
      stay.playerSeconds += crowds[place]! * seconds;
      stay.seconds += seconds;
      stay.firstAt ??= asOf;
    }
  }

  private stayAt(tile: number): number {
    const known = (this.stayOfTile ??= new Uint8Array(MAP_SIZE * MAP_SIZE).fill(UNKNOWN));
    if (known[tile] !== UNKNOWN) return known[tile]!;
    const distanceTo = (place: number): number => {
      const { landmark } = this.stays[place]!;
      return landmark ? distanceBetween(tile, tileOf(landmark)) : NEAR_TILES + 0.5;
    };
    return (known[tile] = lowestBy(this.stays.keys(), distanceTo)!);
  }
}

import type { PlayersView } from '../../engine/siege/model/view';
import { MOST_PLAYERS } from '../../engine/siege/model/forces';

/** About the time of one step, so that a walker's glides join up. */
const GLIDE_SECONDS = 0.5;
const SHORTEST_GLIDE_MS = 50;
/** Further than this, a player has teleported, warped or respawned, and does not glide. */
const LONGEST_STEP = 2;
const FASTEST_TILES_A_SECOND = 4;
/** Where those who share a tile stand, from its corner. */
const SEAT_X = [0.5, 0.14, 0.86, 0.5];
const SEAT_Y = [0.66, 0.2, 0.2, 0.05];

/** Turns the simulator's steps from tile to tile into smooth movement. Indexed by a player's id. */
export class Glides {
  readonly x = new Float32Array(MOST_PLAYERS);
  readonly y = new Float32Array(MOST_PLAYERS);
  private readonly toX = new Float32Array(MOST_PLAYERS);
  private readonly toY = new Float32Array(MOST_PLAYERS);
  private readonly msLeft = new Float32Array(MOST_PLAYERS);
  private ids: Uint16Array = new Uint16Array();
  private asOf = 0;

  /** `speed` is 0 when the battle is not playing, and everyone is then put straight in place. */
  aim({ asOf, x, y, details }: PlayersView, speed: number): void {
    const elapsed = asOf - this.asOf;
    const reach = speed > 0 && elapsed >= 0 ? LONGEST_STEP + elapsed * FASTEST_TILES_A_SECOND : 0;
    const glideMs = Math.max((1000 * GLIDE_SECONDS) / speed, SHORTEST_GLIDE_MS);
    this.asOf = asOf;
    this.ids = details?.id ?? new Uint16Array();
    this.ids.forEach((id, row) => {
      const seat = details!.seat[row]!;
      const toX = Math.fround(x[row]! + SEAT_X[seat]!);
      const toY = Math.fround(y[row]! + SEAT_Y[seat]!);
      const step = Math.max(Math.abs(toX - this.toX[id]!), Math.abs(toY - this.toY[id]!));
      if (step === 0) return;
      this.toX[id] = toX;
      this.toY[id] = toY;
      this.msLeft[id] = step > reach ? 0 : glideMs;
    });
  }

  /** Gives whether anyone is still on their way. */
  advance(ms: number): boolean {
    let isMoving = false;
    for (const id of this.ids) {
      const msLeft = this.msLeft[id]!;
      const share = ms >= msLeft ? 1 : ms / msLeft;
      this.x[id]! += (this.toX[id]! - this.x[id]!) * share;
      this.y[id]! += (this.toY[id]! - this.y[id]!) * share;
      this.msLeft[id] = Math.max(msLeft - ms, 0);
      isMoving ||= share < 1;
    }
    return isMoving;
  }
}

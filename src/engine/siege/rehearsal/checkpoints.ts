import { TICKS_PER_SECOND } from '../time';

const FIRST_INTERVAL = 20 * TICKS_PER_SECOND;
const MOST_BYTES = 96_000_000;

/** Copies of a battle's state at even intervals from tick 0. Over the cap, every other one is dropped. */
export class Checkpoints {
  private interval = FIRST_INTERVAL;
  private copies: Uint8Array[] = [];

  constructor(private readonly mostBytes = MOST_BYTES) {}

  /** The tick on which the next copy is due. */
  get nextTick(): number {
    return this.copies.length * this.interval;
  }

  add(bytes: Uint8Array): void {
    this.copies.push(bytes.slice());
    if (this.copies.length * bytes.length <= this.mostBytes || this.copies.length < 2) return;
    this.copies = this.copies.filter((_, index) => index % 2 === 0);
    this.interval *= 2;
  }

  latestUpTo(tick: number): { tick: number; bytes: Uint8Array } {
    const index = Math.min(Math.floor(tick / this.interval), this.copies.length - 1);
    return { tick: index * this.interval, bytes: this.copies[index]! };
  }

  dropAfter(tick: number): void {
    this.copies.length = Math.min(this.copies.length, Math.floor(tick / this.interval) + 1);
  }
}

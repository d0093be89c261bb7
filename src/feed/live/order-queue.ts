import type { MarkerView } from '../../engine/runner/view';
import { Signal } from '../signal';

/** Two orders sent exactly an interval apart may arrive closer than that, and the second would be dropped. */
const JITTER_MS = 60;
const RELAY_WAIT_MS = 4000;

interface Outlet {
  intervalMs(): number;
  send(order: MarkerView): void;
  /** The game acknowledges an order only by relaying it, so silence is all that tells of a refusal. */
  onLost(order: MarkerView): void;
}

/** Sends a commander's orders no faster than the server takes them. A newer one replaces its group's waiting one. */
export class OrderQueue {
  /** Waiting, or sent and not yet relayed. */
  pending: MarkerView[] = [];
  /** While it lasts: how long it is, and a number that tells it from the one before. */
  readonly cooldown = new Signal<{ ms: number; turn: number } | undefined>(undefined);
  private waiting: MarkerView[] = [];
  private turns = 0;

  constructor(private readonly outlet: Outlet) {}

  add(order: MarkerView): void {
    const isOther = ({ group }: MarkerView): boolean => group !== order.group;
    this.waiting = [...this.waiting.filter(isOther), order];
    this.pending = [...this.pending.filter(isOther), order];
    if (!this.cooldown.value) this.sendNext();
  }

  confirm(markers: MarkerView[]): void {
    const isRelayed = (order: MarkerView): boolean =>
      !this.waiting.includes(order) &&
      markers.some(
        (it) =>
          it.group === order.group &&
          it.order === order.order &&
          it.x === order.x &&
          it.y === order.y,
      );
    if (this.pending.some(isRelayed))
      this.pending = this.pending.filter((order) => !isRelayed(order));
  }

  clear(): void {
    this.waiting = [];
    this.pending = [];
  }

  private sendNext(): void {
    const order = this.waiting.shift();
    const ms = this.outlet.intervalMs() + JITTER_MS;
    this.cooldown.set(order && { ms, turn: ++this.turns });
    if (!order) return;
    this.outlet.send(order);
    setTimeout(() => this.sendNext(), ms);
    setTimeout(() => {
      if (!this.pending.includes(order)) return;
      this.pending = this.pending.filter((other) => other !== order);
      this.outlet.onLost(order);
    }, RELAY_WAIT_MS);
  }
}

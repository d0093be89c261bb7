import type { MarkerView } from '../../engine/siege/model/view';
import { Signal } from '../signal';
import { isSame } from '../../engine/same';
import { orderPacket } from '../../engine/siege/net/protocol/audience';

/** Two orders sent exactly an interval apart may arrive closer than that, and the second would be dropped. */
const JITTER_MS = 60;
const RELAY_WAIT_MS = 4000;

interface Outlet {
  intervalMs(): number;
  send(order: MarkerView): void;
  /** Our own server says when it has dealt with an order. The game only relays those that it takes. */
  isAnswering: boolean;
  onLost(order: MarkerView): void;
}

interface Cooldown {
  ms: number;
  /** Distinguishes this wait from the previous one. */
  turn: number;
  /** Its time is up, but the server has not answered. */
  isOverdue?: boolean;
}

/** Sends a commander's orders no faster than the server takes them. A newer one replaces its group's waiting one. */
export class OrderQueue {
  /** Waiting, or sent and not yet relayed. */
  pending: MarkerView[] = [];
  readonly cooldown = new Signal<Cooldown | undefined>(undefined);
  private waiting: MarkerView[] = [];
  private unanswered?: MarkerView;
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
      markers.some((marker) => isSame(orderPacket(marker), orderPacket(order)));
    if (this.pending.some(isRelayed))
      this.pending = this.pending.filter((order) => !isRelayed(order));
  }

  /** The interval counts from here: orders sent to a stalled server would arrive together, and be dropped. */
  takeAnswer(): void {
    const order = this.unanswered;
    if (!order) return;
    this.unanswered = undefined;
    this.giveUp(order);
    setTimeout(() => this.sendNext(), this.outlet.intervalMs());
  }

  clear(): void {
    this.waiting = [];
    this.pending = [];
    this.takeAnswer();
  }

  private sendNext(): void {
    const order = this.waiting.shift();
    const cooldown = { ms: this.outlet.intervalMs() + JITTER_MS, turn: ++this.turns };
    this.cooldown.set(order && cooldown);
    if (!order) return;
    this.outlet.send(order);
    if (this.outlet.isAnswering) {
      this.unanswered = order;
      setTimeout(() => {
        if (this.unanswered === order) this.cooldown.set({ ...cooldown, isOverdue: true });
      }, cooldown.ms);
    } else {
      setTimeout(() => this.sendNext(), cooldown.ms);
      setTimeout(() => this.giveUp(order), RELAY_WAIT_MS);
    }
  }

  private giveUp(order: MarkerView): void {
    if (!this.pending.includes(order)) return;
    this.pending = this.pending.filter((other) => other !== order);
    this.outlet.onLost(order);
  }
}

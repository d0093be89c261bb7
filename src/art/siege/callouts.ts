import type { Point } from '../../engine/point';
import { boxAround, overlap, type ScreenBox, type Crowding } from './screen-boxes';

/** A label or a pin's head, which may stand off from what it points at. All is in CSS pixels. */
export interface Callout {
  key: string;
  anchor: Point;
  width: number;
  height: number;
  /** The least room between the anchor and its edge. */
  gap: number;
  prefers: 'above' | 'below';
  /** It is left out sooner than stand far off, where it would seem to name something else. */
  isMinor?: boolean;
  /** It is shown even where there is no room for it. */
  isNeeded?: boolean;
}

export interface MapScreen {
  width: number;
  height: number;
  crowding: Crowding;
  /** Toolbars and the like. */
  covered: ScreenBox[];
}

const DIRECTIONS = 12;
const COST = { pixel: 0.23, turn: 1.5, player: 5, moving: 14, hidden: 1000, minorHidden: 9 };
const BETWEEN = 4;
/** After so many placings, a callout takes the best place even if its own is nearly as good. */
const SETTLED_FOR = 16;

/** Places round an anchor, the best first. `lean` is 1 straight in the preferred direction. */
const SLOTS = [0, 18, 40, 68, 104, 150, 210]
  .flatMap((further) =>
    Array.from({ length: DIRECTIONS }, (_, step) => {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      const cost = further * COST.pixel + Math.min(step, DIRECTIONS - step) * COST.turn;
      return { across: Math.sin(angle), lean: Math.cos(angle), further, cost };
    }),
  )
  .toSorted((a, b) => a.cost - b.cost);

type Slot = (typeof SLOTS)[number];

/** Keeps callouts off the players and off each other. It remembers their places, so that they seldom move. */
export class CalloutPlacer {
  private slots = new Map<string, Slot>();
  private placings = 0;

  /** By key, from each anchor to its callout's middle. The first get the best places, and some may get none. */
  place(callouts: Callout[], screen: MapScreen): Map<string, Point> {
    if (++this.placings % SETTLED_FOR === 0) this.slots.clear();
    const taken = [...screen.covered];
    const offsets = new Map<string, Point>();
    const slots = new Map<string, Slot>();
    for (const callout of callouts) {
      const { key, anchor, isNeeded } = callout;
      const found = isOn(screen, boxAround(anchor, 0)) && this.bestSlot(callout, screen, taken);
      const slot = found || (isNeeded && SLOTS[0]);
      if (!slot) continue;
      slots.set(key, slot);
      offsets.set(key, offsetOf(callout, slot));
      taken.push(boxOf(callout, slot));
    }
    this.slots = slots;
    return offsets;
  }

  private bestSlot(callout: Callout, screen: MapScreen, taken: ScreenBox[]): Slot | undefined {
    const last = this.slots.get(callout.key);
    let best: Slot | undefined;
    let lowest = callout.isMinor ? COST.minorHidden : COST.hidden;
    const consider = (slot: Slot, cost: number): void => {
      const box = boxOf(callout, slot);
      if (!isOn(screen, box) || taken.some((other) => overlap(box, other))) return;
      const total = cost + COST.player * screen.crowding.under(box);
      if (total < lowest) [best, lowest] = [slot, total];
    };
    if (last) consider(last, last.cost - COST.moving);
    for (const slot of SLOTS) if (slot.cost < lowest) consider(slot, slot.cost);
    return best;
  }
}

function offsetOf(
  { width, height, gap, prefers }: Callout,
  { across, lean, further }: Slot,
): Point {
  const down = prefers === 'above' ? -lean : lean;
  return {
    x: Math.round(across * (gap + further + width / 2)),
    y: Math.round(down * (gap + further + height / 2)),
  };
}

function boxOf(callout: Callout, slot: Slot): ScreenBox {
  const { anchor, width, height } = callout;
  const { x, y } = offsetOf(callout, slot);
  return boxAround({ x: anchor.x + x, y: anchor.y + y }, width + BETWEEN, height + BETWEEN);
}

function isOn(screen: MapScreen, { x, y, width, height }: ScreenBox): boolean {
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

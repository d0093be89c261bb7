type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'timeStamp'>;

const IN_PIXELS = 0;
/** A longer silence ends one scroll. */
const PAUSE_MS = 250;
/** No mouse wheel moves less than this at a notch, and fingers start more gently. */
const SMALLEST_NOTCH_PX = 4;

/** Browsers report two fingers on a trackpad as a wheel. This tells them apart, scroll by scroll. */
export class WheelReader {
  private lastAt = -Infinity;
  private isSwipe = false;

  /** Whether the event should pan. A wheel zooms, and so does a pinch, which comes with Ctrl. */
  pans({ deltaMode, deltaX, deltaY, ctrlKey, timeStamp }: Wheel): boolean {
    if (ctrlKey) return false;
    if (timeStamp - this.lastAt > PAUSE_MS) {
      this.isSwipe = deltaMode === IN_PIXELS && Math.abs(deltaY) < SMALLEST_NOTCH_PX;
    }
    this.lastAt = timeStamp;
    this.isSwipe ||= deltaX !== 0;
    return this.isSwipe;
  }
}

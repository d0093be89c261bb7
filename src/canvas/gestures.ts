import type { Point } from '../engine/point';

/** What one pointer did, in tiles. Every `down` ends in exactly one `up` or `cancel`. */
export interface Gesture {
  phase: 'hover' | 'down' | 'move' | 'up' | 'cancel' | 'leave';
  at: Point;
  shift: boolean;
  touch: boolean;
}

type Pointer = Pick<
  PointerEvent,
  'type' | 'pointerId' | 'pointerType' | 'button' | 'clientX' | 'clientY' | 'shiftKey'
>;

/** How far a press may wander, in pixels, and still be a tap on the tile where it began. */
const TAP_SLOP = { mouse: 3, touch: 9 };

export const POINTER_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
  'pointerleave',
] as const;

/** Sorts pointer events into those that act and those that only move the camera. */
export class GestureReader {
  /** When set, dragging belongs to the camera, and only taps act. */
  dragPans = false;
  private readonly held = new Set<number>();
  private press?: { start: Pointer; isDragging: boolean };

  constructor(
    private readonly locate: (pointer: Pointer) => Point,
    private readonly report: (gesture: Gesture) => void,
  ) {}

  read(event: Pointer): void {
    const { press, held } = this;
    const isActing = press?.start.pointerId === event.pointerId;
    if (event.type === 'pointerdown') {
      held.add(event.pointerId);
      // A second finger means pan and zoom, so whatever the first began is called off.
      if (press) return this.end('cancel', press.start);
      if (held.size > 1 || event.button !== 0) return;
      this.press = { start: event, isDragging: false };
      this.emit('down', event);
    } else if (event.type === 'pointermove') {
      if (isActing) this.drag(press, event);
      else if (held.size === 0) this.emit('hover', event);
    } else if (event.type === 'pointerleave') {
      if (event.pointerType !== 'touch') this.emit('leave', event);
    } else {
      held.delete(event.pointerId);
      if (!isActing) return;
      this.end(
        event.type === 'pointerup' ? 'up' : 'cancel',
        press.isDragging ? event : press.start,
      );
    }
  }

  private drag(press: { start: Pointer; isDragging: boolean }, event: Pointer): void {
    const { clientX, clientY } = press.start;
    const slop = event.pointerType === 'mouse' ? TAP_SLOP.mouse : TAP_SLOP.touch;
    press.isDragging ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > slop;
    if (!press.isDragging) return;
    if (this.dragPans) this.end('cancel', event);
    else this.emit('move', event);
  }

  private end(phase: 'up' | 'cancel', event: Pointer): void {
    this.press = undefined;
    this.emit(phase, event);
  }

  private emit(phase: Gesture['phase'], event: Pointer): void {
    const touch = event.pointerType === 'touch';
    this.report({ phase, at: this.locate(event), shift: event.shiftKey, touch });
  }
}

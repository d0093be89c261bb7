import { create } from 'zustand';
import type { Point } from '../../engine/point';

/** The tile under the mouse, a finger or the arrow keys. On a plan, `y` is the tile's `z`. */
export interface Cursor extends Point {
  /** In tiles, with fractions. */
  exact: Point;
  /** In CSS pixels, for what is hit within a distance on screen. */
  tileSize: number;
  shift?: boolean;
  touch?: boolean;
  byKey?: boolean;
}

export interface Pointer {
  cursor?: Cursor;
  /** Every cursor since the press. Nothing changes until it is released, so Escape leaves no trace. */
  drag?: readonly Cursor[];
}

/** What a map's active tool does with the pointer. Mouse, touch and keys all come through this. */
export interface MapTool {
  /** After `pan`, a drag moves the camera and only a tap acts. A `span` takes one Enter for each end. */
  press: (cursor: Cursor) => 'pan' | 'click' | 'span';
  release: (pointer: Required<Pointer>) => void;
  escape: () => void;
  /** Moves the selection in place of the cursor. Returns false if there is none. */
  nudge?: (by: Point) => boolean;
  /** Follows the pointer within a tile too. */
  isFreehand?: boolean;
  /** A finger cannot hover, so its tap leaves the cursor where it was lifted. */
  inspectsTaps?: boolean;
}

export type PointerPhase = 'hover' | 'down' | 'move' | 'up' | 'cancel' | 'leave';

export const usePointer = create<Pointer>(() => ({}));

export function cursorAt(exact: Point, tileSize: number): Cursor {
  return { x: Math.floor(exact.x), y: Math.floor(exact.y), exact, tileSize };
}

function moved(pointer: Pointer, cursor: Cursor, isFreehand = false): Pointer {
  const isSameTile = pointer.cursor?.x === cursor.x && pointer.cursor.y === cursor.y;
  if (isSameTile && !isFreehand) return pointer;
  return { cursor, drag: pointer.drag && [...pointer.drag, cursor] };
}

export function follow(tool: MapTool, phase: PointerPhase, cursor: Cursor): void {
  const set = (pointer: Pointer): void => usePointer.setState(pointer, true);
  const before = usePointer.getState();
  switch (phase) {
    case 'down':
      return set({ cursor, drag: [cursor] });
    case 'hover':
    case 'move':
      return set(moved(before, cursor, tool.isFreehand));
    case 'leave':
      return set(before.drag ? before : {});
    case 'cancel':
      return set({});
    case 'up': {
      const { drag } = moved(before, cursor);
      // The release may have been made with Shift, which no move has told.
      const path = drag?.length === 1 ? drag : drag?.with(-1, cursor);
      set(cursor.touch && !tool.inspectsTaps ? {} : { cursor });
      if (path) tool.release({ cursor, drag: path });
    }
  }
}

export function cancelDrag(): void {
  usePointer.setState({ drag: undefined });
}

/** Enter stands in for a click. */
export function pressEnter(tool: MapTool, cursor: Cursor): void {
  if (!usePointer.getState().drag) {
    follow(tool, 'down', cursor);
    if (tool.press(cursor) === 'span') return;
  }
  follow(tool, 'up', cursor);
}

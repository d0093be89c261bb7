import type { Point } from '../../engine/point';

/** On the screen, in CSS pixels, from its top left corner. */
export interface ScreenBox extends Point {
  width: number;
  height: number;
}

/** A box that keeps its size, and follows a point of the map. It is measured from that point. */
export interface PinnedBox {
  at: Point;
  box: ScreenBox;
}

const CELL = 8;

export function onScreen(
  camera: { toScreen: (point: Point) => Point },
  { at, box }: PinnedBox,
): ScreenBox {
  const { x, y } = camera.toScreen(at);
  return { ...box, x: x + box.x, y: y + box.y };
}

export function boxAround({ x, y }: Point, width: number, height = width): ScreenBox {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function overlap(a: ScreenBox, b: ScreenBox): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Where on the screen players stand, in small cells, so that words can be kept off them. */
export class Crowding {
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL);
    this.rows = Math.ceil(height / CELL);
    this.cells = new Uint8Array(this.columns * this.rows);
  }

  take(box: ScreenBox): void {
    this.visit(box, (cell) => (this.cells[cell] = 1));
  }

  /** How many of the cells under the box are taken. */
  under(box: ScreenBox): number {
    return this.visit(box, (cell) => this.cells[cell]!);
  }

  private visit({ x, y, width, height }: ScreenBox, count: (cell: number) => number): number {
    const [left, top] = [Math.max(Math.floor(x / CELL), 0), Math.max(Math.floor(y / CELL), 0)];
    const right = Math.min(Math.ceil((x + width) / CELL), this.columns);
    const bottom = Math.min(Math.ceil((y + height) / CELL), this.rows);
    let sum = 0;
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) sum += count(row * this.columns + column);
    }
    return sum;
  }
}

import { CORNERSTONE, grownBy, planBoundsOf, type PlanRect, type PlanTile } from '../tiles';

/** Past the largest radius that game data may have, so a stray building cannot make the grid huge. */
const FARTHEST = 128;
const BLOCKED = -2;
const UNREACHED = -1;
/** Straight steps first, so that a path bends only where it must. */
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
] as const;

/** A walk in eight directions, from the open country round a city to everywhere that it can reach. */
export class Walk {
  private readonly area: PlanRect;
  /** For each tile, the number of steps from outside. */
  private readonly distance: Int32Array;

  constructor(city: readonly PlanRect[], obstacles: readonly PlanRect[]) {
    this.area = grownBy(
      clipped(planBoundsOf([CORNERSTONE, ...city]), grownBy(CORNERSTONE, FARTHEST)),
      1,
    );
    const { width, depth } = this.area;
    this.distance = new Int32Array(width * depth).fill(UNREACHED);
    const inner = grownBy(this.area, -1);
    for (const rect of obstacles)
      this.forEachCell(clipped(rect, inner), (cell) => (this.distance[cell] = BLOCKED));

    const queue: number[] = [];
    const reach = (cell: number, steps: number): void => {
      if (this.distance[cell] !== UNREACHED) return;
      this.distance[cell] = steps;
      queue.push(cell);
    };
    for (let column = 0; column < width; column++) reach(column, 0);
    for (let column = 0; column < width; column++) reach((depth - 1) * width + column, 0);
    for (let row = 0; row < depth; row++) reach(row * width, 0);
    for (let row = 0; row < depth; row++) reach(row * width + width - 1, 0);
    // The rim is all reached, so a step that wraps round a row or leaves the grid changes nothing.
    const strides = STEPS.map(([across, down]) => down * width + across);
    for (const cell of queue) {
      const steps = this.distance[cell]! + 1;
      for (const stride of strides) reach(cell + stride, steps);
    }
  }

  /** The fewest steps from outside to any tile of the rectangle; Infinity when there is no way. */
  stepsTo(rect: PlanRect): number {
    const cell = this.nearestCell(rect);
    if (cell !== undefined) return this.distance[cell]!;
    const { width, depth } = clipped(rect, this.area);
    return width * depth === 0 ? 0 : Infinity;
  }

  /** A shortest way from outside to the rectangle. */
  pathTo(rect: PlanRect): PlanTile[] {
    const { x, z, width } = this.area;
    const path: PlanTile[] = [];
    for (let cell = this.nearestCell(rect); cell !== undefined; cell = this.cellBefore(cell)) {
      path.push({ x: x + (cell % width), z: z + Math.floor(cell / width) });
    }
    return path.reverse();
  }

  private nearestCell(rect: PlanRect): number | undefined {
    let nearest: number | undefined;
    this.forEachCell(clipped(rect, this.area), (cell) => {
      const steps = this.distance[cell]!;
      if (steps >= 0 && (nearest === undefined || steps < this.distance[nearest]!)) nearest = cell;
    });
    return nearest;
  }

  private cellBefore(cell: number): number | undefined {
    const steps = this.distance[cell]! - 1;
    let before: number | undefined;
    this.forEachNeighbour(cell, (other) => {
      if (steps >= 0 && this.distance[other] === steps) before ??= other;
    });
    return before;
  }

  private forEachCell({ x, z, width, depth }: PlanRect, visit: (cell: number) => void): void {
    for (let row = z - this.area.z; row < z - this.area.z + depth; row++) {
      const first = row * this.area.width + x - this.area.x;
      for (let cell = first; cell < first + width; cell++) visit(cell);
    }
  }

  private forEachNeighbour(cell: number, visit: (cell: number) => void): void {
    const { width, depth } = this.area;
    for (const step of STEPS) {
      const column = (cell % width) + step[0];
      const row = Math.floor(cell / width) + step[1];
      if (column >= 0 && column < width && row >= 0 && row < depth) visit(row * width + column);
    }
  }
}

function clipped(rect: PlanRect, to: PlanRect): PlanRect {
  const x = Math.max(rect.x, to.x);
  const z = Math.max(rect.z, to.z);
  const width = Math.max(0, Math.min(rect.x + rect.width, to.x + to.width) - x);
  const depth = Math.max(0, Math.min(rect.z + rect.depth, to.z + to.depth) - z);
  return { x, z, width, depth };
}

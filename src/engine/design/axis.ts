import { planBoundsOf, type PlanRect, type PlanTile } from '../city/tiles';
import type { GateSide } from '../city/walls/gates';

/** Places as seen along the main street: `out` tiles towards the gate, and `aside` to one hand. */
export class Axis {
  readonly isAlongX: boolean;
  private readonly sign: number;

  constructor(readonly side: GateSide) {
    this.isAlongX = side.endsWith('x');
    this.sign = side.startsWith('+') ? 1 : -1;
  }

  tile(out: number, aside: number): PlanTile {
    // Adding 0 turns -0 into 0.
    const [ahead, beside] = [out * this.sign + 0, aside + 0];
    return this.isAlongX ? { x: ahead, z: beside } : { x: beside, z: ahead };
  }

  /** Both ends are included. */
  rect([near, far]: [number, number], [left, right]: [number, number]): PlanRect {
    const corners = [this.tile(near, left), this.tile(far, right)];
    return planBoundsOf(corners.map((corner) => ({ ...corner, width: 1, depth: 1 })));
  }

  outOf({ x, z }: PlanTile): number {
    return (this.isAlongX ? x : z) * this.sign;
  }

  asideOf({ x, z }: PlanTile): number {
    return this.isAlongX ? z : x;
  }
}

import type { ReactNode } from 'react';
import type { Callout } from '../../../art/siege/callouts';
import type { Point } from '../../../engine/point';

/** A callout that points at a place on the map, in tiles, and knows how to draw itself. */
export interface MapNote extends Omit<Callout, 'anchor'> {
  at: Point;
  /** `offset` is from that place to the note's middle, in CSS pixels. */
  render: (offset: Point) => ReactNode;
}

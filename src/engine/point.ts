export interface Point {
  x: number;
  y: number;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** On a map, tile 3, 4 covers 3 to 4 and 4 to 5. */
export function middleOfTile({ x, y }: Point): Point {
  return { x: x + 0.5, y: y + 0.5 };
}

import { boundsOf, pointOf, type Rect, type Tile } from '../../engine/siege/map/tiles';
import {
  around,
  fill,
  INK,
  noise,
  polygon,
  shade,
  solid,
  stroke,
  UNIT,
  type Shape,
} from '../shapes';
import { regionOf } from './regions';
import { swell, type Relief } from './relief';
import { scatter, trees } from './scenery';
import { middleOf, middleOfRect, sizeOfRect } from './space';

export const VALLEY = '#1e2720';
const CLIFF = '#5d5d56';
const BOULDER = '#84857c';
/** From the lowest ledge up: how many tiles it reaches from the top, and how much darker it is. */
const LEDGES = [
  { reach: 9, dusk: -0.56 },
  { reach: 6.4, dusk: -0.42 },
  { reach: 4.2, dusk: -0.25 },
  { reach: 2.2, dusk: -0.06 },
];
const TREE_LINE = 12;

/** Ledges that step down from the battlefield to a wooded valley. */
export function cliffShapes(
  { depth }: Relief,
  area: Rect,
  rock: Tile[],
  hasCrags: boolean,
): Shape[] {
  const wooded = rock.filter((tile) => depth[tile]! > TREE_LINE && swell(tile, 11, 22) > 0.5);
  const craggy = hasCrags ? rock : [];
  return [
    ...trees(wooded, '#27352a', 0.07, 1.9),
    ...LEDGES.flatMap(({ reach, dusk }, level) => {
      const above = LEDGES[level + 1]?.reach ?? 0;
      const own = craggy.filter((tile) => depth[tile]! < reach && depth[tile]! >= above);
      const colour = shade(CLIFF, dusk);
      return [
        fill(regionOf(area, (tile) => depth[tile]! < reach).body, colour),
        ...crags(own, colour),
      ];
    }),
  ];
}

function crags(tiles: Tile[], colour: string): Shape[] {
  const spots = scatter(tiles, 0.3, 23);
  const facet = (...corners: number[]): string[] =>
    spots.map(([x, y, size]) =>
      polygon(...corners.map((at, axis) => (axis % 2 ? y : x) + at * size)),
    );
  return [
    fill(facet(-24, 8, -14, -16, 8, -22, 0, 2), shade(colour, 0.06)),
    fill(facet(0, 2, 8, -22, 24, -2, 16, 20, -10, 22, -24, 8), shade(colour, -0.16)),
  ];
}

/** Each fills its own tiles, and is lit from the top left. */
export function boulderShapes(boulders: Tile[][]): Shape[] {
  return boulders.flatMap((tiles) => {
    const bounds = boundsOf(tiles);
    const { width, height } = sizeOfRect(bounds);
    const [x, y] = middleOf(middleOfRect(bounds));
    const seed = pointOf(tiles[0]!);
    const rim = around(0, 0, UNIT / 2, 8, noise(seed.x, seed.y, 24)).map(([dx, dy], corner) => {
      const reach = 0.92 + 0.22 * noise(seed.x + corner, seed.y, 25);
      return [dx * width * reach, dy * height * reach] as const;
    });
    const ring = (scale: number, shift: number): number[][] =>
      rim.map(([dx, dy]) => [x + dx * scale + shift * width, y + dy * scale + shift * height]);
    const [foot, cap] = [ring(1, 0), ring(0.55, -2)];
    const facets = rim.map(([dx, dy], corner) => {
      const next = (corner + 1) % rim.length;
      const light = -(dx / width + dy / height) / UNIT;
      const outline = [foot[corner]!, foot[next]!, cap[next]!, cap[corner]!].flat();
      return fill(polygon(...outline), shade(BOULDER, 0.32 * light - 0.17));
    });
    return [
      fill(polygon(...ring(1, 3).flat()), '#0b120a59'),
      solid(polygon(...foot.flat()), BOULDER),
      ...facets,
      fill(polygon(...cap.flat()), shade(BOULDER, 0.1)),
      stroke(polygon(...foot.flat()), `${INK}b0`, 2),
    ];
  });
}

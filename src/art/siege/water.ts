import { Surface } from '../../engine/siege/map/battlefield';
import { MAP_SIZE, pointOf, type Tile } from '../../engine/siege/map/tiles';
import { STONE } from '../parts';
import { fill, line, rect, shade, solid, stroke, UNIT, type Shape } from '../shapes';
import type { Region } from './regions';
import { scatter } from './scenery';

const WATER = '#27506a';
const DECK = '#857c69';
const WIDEST_BRIDGE = 10;
const NEARBY_ROWS = [-3, -2, -1, 1, 2, 3];
const PARAPET = 11;

export function waterShapes({ body, border }: Region, detailed: Tile[]): Shape[] {
  const waves = scatter(detailed, 0.07, 8).map(([x, y]) => `M${x - 16} ${y}q8 -7 16 0t16 0`);
  return [
    fill(body, WATER),
    stroke(border, '#7fc4d820', 44),
    stroke(border, '#0e1a22a0', 8),
    stroke(waves, shade(WATER, 0.2), 2.2),
  ];
}

/** A bridge is a short row of open tiles with water at both ends. Its parapets stand over the water. */
export function bridgeShapes(surface: Uint8Array, water: Tile[]): Shape[] {
  const spanFrom = (bank: Tile): number => {
    if (surface[bank] !== Surface.Water) return 0;
    let span = 0;
    while (span < WIDEST_BRIDGE && surface[bank + 1 + span]! >= Surface.Ground) span++;
    return surface[bank + 1 + span] === Surface.Water ? span : 0;
  };
  // The tip of a headland has water at both ends too, but its rows are few or uneven.
  const isBridge = (bank: Tile): boolean =>
    spanFrom(bank) > 0 &&
    NEARBY_ROWS.filter((row) => spanFrom(bank + row * MAP_SIZE) === spanFrom(bank)).length >= 3;
  const rows = water.filter(isBridge).map((bank) => {
    const { x, y } = pointOf(bank);
    const isEnd = [-MAP_SIZE, MAP_SIZE].some((step) => !spanFrom(bank + step));
    const [left, top] = [(x + 1) * UNIT, -(y + 1) * UNIT];
    return { left, top, width: spanFrom(bank) * UNIT, hasPosts: isEnd || y % 4 === 0 };
  });
  const sides = rows.flatMap(({ left, top, width, hasPosts }) =>
    [left - PARAPET, left + width].map((x) => ({ x, top, hasPosts })),
  );
  return [
    fill(
      rows.map(({ left, top, width }) => rect(left + width, top, 30, UNIT)),
      '#05101866',
    ),
    fill(
      rows.map(({ left, top, width }) => rect(left, top, width, UNIT)),
      DECK,
    ),
    stroke(
      rows.flatMap(({ left, top, width }) =>
        [top, top + 16].map((y) => line(left, y, left + width, y)),
      ),
      '#00000026',
      1.5,
    ),
    solid(
      sides.map(({ x, top }) => rect(x, top, PARAPET, UNIT)),
      STONE,
      1.2,
    ),
    solid(
      sides.filter(({ hasPosts }) => hasPosts).map(({ x, top }) => rect(x - 5, top + 5, 21, 21)),
      shade(STONE, 0.25),
      1.6,
    ),
  ];
}

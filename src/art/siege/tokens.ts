import { clamp } from '../../engine/numbers';
import { STONE } from '../parts';
import { around, disc, fill, INK, polygon, rect, solid, stroke, type Shape } from '../shapes';
import { PLAYER_LOOKS } from './looks';

/** From so many pixels to a tile, players are tokens. Further out they are dots. */
export const TOKENS_FROM = 13;

/** Far out a dot is larger than life, to stay readable. Close up it keeps within its tile. */
export function dotPixels(tileSize: number): number {
  return Math.max(clamp(tileSize * 0.9, 5, 8), tileSize * 0.62);
}

/** How wide a player is drawn, as a dot or as a token. */
export function playerPixels(tileSize: number): number {
  return tileSize < TOKENS_FROM ? dotPixels(tileSize) : clamp(8 + tileSize * 0.55, 16, 44);
}

// All in a box of 32 units. What is white takes a colour when it is drawn.

const WHITE = '#ffffff';
const SHIELD = '#8fe3ff';

/** By alliance: the shape of its dots, made roomier, and the size and drop of the glyph on it. */
export const TOKENS = [
  { d: 'M6 3h20l3 3v20l-3 3H6l-3-3V6Z', glyph: 0.62, drop: 0 },
  { d: disc(16, 16, 14.5), glyph: 0.62, drop: 0 },
  { d: polygon(13, 1.5, 19, 1.5, 31, 25, 28.5, 29.5, 3.5, 29.5, 1, 25), glyph: 0.48, drop: 0.1 },
  { d: polygon(14, 1, 18, 1, 31, 14, 31, 18, 18, 31, 14, 31, 1, 18, 1, 14), glyph: 0.5, drop: 0 },
  { d: 'M9 3h14v6h6v14h-6v6H9v-6H3V9h6Z', glyph: 0.5, drop: 0 },
];

export const DOT_ART = PLAYER_LOOKS.map(({ d }) => [solid(d, WHITE, 2.6)]);
export const TOKEN_ART = TOKENS.map(({ d }) => [solid(d, WHITE, 1.8)]);

export const HEALTH_STEPS = 8;
export const SHIELD_STEPS = 4;

/** Health, with the shield as a thinner bar over it. Both are in steps. */
export function barsArt(health: number, shield: number): Shape[] {
  const share = health / HEALTH_STEPS;
  const colour = share > 0.6 ? '#8fe060' : share > 0.3 ? '#ffc94d' : '#ff5f4d';
  const top = shield > 0 ? 9.5 : 13.5;
  return [
    fill(rect(2, top, 28, 20.5 - top), INK),
    fill(rect(3, 15, 26 * share, 4.5), colour),
    fill(rect(3, 10.5, (26 * shield) / SHIELD_STEPS, 3.2), SHIELD),
  ];
}

const edged = (d: string, width: number): Shape[] => [
  stroke(d, INK, width + 3.5),
  stroke(d, WHITE, width),
];
const BURST = around(16, 16, 15, 8).flatMap((tip, at) => [
  ...tip,
  ...around(16, 16, 6.5, 8, 1 / 16)[at]!,
]);

/** Those that point, point right. */
export const MARK_ART = {
  halo: [fill(disc(16, 16, 15), WHITE)],
  ring: [stroke(disc(16, 16, 15), WHITE, 0.7), fill(disc(16, 16, 15), '#ffffff26')],
  arrowhead: [solid(polygon(30, 16, 3, 29, 9, 16, 3, 3), WHITE, 2.5)],
  chevrons: edged('M6 5l9 11-9 11M17 5l9 11-9 11', 4),
  plus: edged('M16 4v24M4 16h24', 6),
  hoop: edged(disc(16, 16, 11), 4.5),
  cross: edged('M6 6l20 20M26 6L6 26', 4.5),
  burst: [fill(polygon(...BURST), WHITE)],
  boulder: [solid(disc(16, 16, 13), STONE, 3)],
  lifeStone: [
    solid(polygon(16, 1, 26, 10, 23, 27, 16, 31, 9, 27, 6, 10), WHITE, 1.8),
    fill(polygon(16, 1, 26, 10, 23, 27, 16, 31, 18, 11), '#00000047'),
    stroke('M6 10l12 1 8-1M16 1l2 10-2 20', INK, 0.8),
  ],
} satisfies Record<string, Shape[]>;

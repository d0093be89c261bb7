/** Art is drawn in units, this many to a tile. Light comes from the top left. */
export const UNIT = 32;
/** How far a shadow or a glow may reach past the edge of its art, in units. */
export const BLEED = 8;
export const INK = '#171a1c';
const SHADOW = '#0b120a59';

/** An SVG path with its paint, which SVG, a 2D canvas and Pixi can all draw. */
export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

export interface Art {
  /** Equal keys mean equal drawings, so a picture can be cached under it. */
  key: string;
  width: number;
  height: number;
  shapes: readonly Shape[];
}

/** Art stretched over a block of tiles. */
export interface Piece {
  art: Art;
  x: number;
  z: number;
  width: number;
  depth: number;
  alpha?: number;
}

export type ArtBox = readonly [x: number, y: number, width: number, height: number];

/** Coordinates come in pairs: x, y, x, y… */
export function line(...coordinates: number[]): string {
  return `M${coordinates.slice(0, 2).join(' ')}L${coordinates.slice(2).join(' ')}`;
}

export function polygon(...coordinates: number[]): string {
  return `${line(...coordinates)}Z`;
}

export function rect(...[x, y, width, height]: ArtBox): string {
  return polygon(x, y, x + width, y, x + width, y + height, x, y + height);
}

export function disc(x: number, y: number, radius: number): string {
  const half = (across: number): string => `a${radius} ${radius} 0 1 0 ${across} 0`;
  return `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}Z`;
}

/** Points evenly round a circle, clockwise from `start`, in turns from the right. */
export function around(
  x: number,
  y: number,
  radius: number,
  count: number,
  start = 0,
): [number, number][] {
  return Array.from({ length: count }, (_, step) => {
    const angle = 2 * Math.PI * (start + step / count);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** From `first`, `gap` apart, up to but not reaching `end`. */
export function spaced(first: number, end: number, gap: number): number[] {
  return Array.from({ length: Math.ceil((end - first) / gap) }, (_, step) => first + step * gap);
}

export function fill(d: string | string[], colour: string): Shape {
  return { d: [d].flat().join(''), fill: colour };
}

export function stroke(d: string | string[], colour: string, width = 1): Shape {
  return { d: [d].flat().join(''), stroke: colour, width };
}

/** Filled and outlined. */
export function solid(d: string | string[], colour: string, width = 1): Shape {
  return { ...stroke(d, INK, width), fill: colour };
}

export function shadow(d: string | string[]): Shape {
  return fill(d, SHADOW);
}

/** Towards white for a positive amount, towards black for a negative one. */
export function shade(colour: string, amount: number): string {
  const channels = [1, 3, 5].map((at) => {
    const value = parseInt(colour.slice(at, at + 2), 16);
    return Math.round(value + amount * (amount < 0 ? value : 255 - value));
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
export function noise(x: number, y: number, seed = 0): number {
  let mixed =
    Math.imul(x, 374_761_393) + Math.imul(y, 668_265_263) + Math.imul(seed, 1_274_126_177);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

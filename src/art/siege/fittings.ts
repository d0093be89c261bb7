import { GOLD, IRON, STONE, TIMBER } from '../parts';
import {
  around,
  disc,
  fill,
  line,
  noise,
  polygon,
  rect,
  shade,
  shadow,
  solid,
  spaced,
  stroke,
  UNIT,
  type Art,
  type Shape,
} from '../shapes';
import { MASONRY } from './walls';

const CRYSTAL = '#c3aeff';
const WARP = '#7fd8ff';
const DOOR = shade(TIMBER, 0.12);

export function tilesArt(key: string, across: number, down: number, shapes: Shape[]): Art {
  return { key: `${key} ${across}×${down}`, width: across * UNIT, height: down * UNIT, shapes };
}

/** Drawn round the middle of three tiles by three. */
export function emblem(key: string, shapes: Shape[]): Art {
  return tilesArt(key, 3, 3, shapes);
}

export function gateArt(across: number, down: number, isOpen: boolean): Art {
  const [width, height] = [across * UNIT, down * UNIT];
  if (isOpen) {
    const leaves = [rect(0, 0, 13, height), rect(width - 13, 0, 13, height)];
    return tilesArt('open gate', across, down, [
      fill(rect(0, 0, width, height), '#8fce6830'),
      solid(leaves, DOOR, 2),
    ]);
  }
  const planks = spaced(16, width, 16).map((x) => line(x, 0, x, height));
  const bands = [0.2, 0.68].map((share) => rect(0, height * share, width, 8));
  return tilesArt('closed gate', across, down, [
    shadow(rect(4, 8, width, height)),
    solid(rect(0, 0, width, height), DOOR, 3),
    stroke(planks, shade(TIMBER, -0.3), 1.6),
    fill(bands, IRON),
    stroke(line(width / 2, 0, width / 2, height), '#17130e', 3.5),
    fill([disc(width / 2 - 9, height / 2, 4), disc(width / 2 + 9, height / 2, 4)], GOLD),
  ]);
}

export function rubbleArt(across: number, down: number, isTimber: boolean): Art {
  const [width, height] = [across * UNIT, down * UNIT];
  const chunks = Array.from({ length: 2 + across * down }, (_, index) => {
    const x = 7 + noise(index, across, 1) * (width - 14);
    const y = 7 + noise(index, down, 2) * (height - 14);
    const corners = around(x, y, 5 + 6 * noise(index, 3), isTimber ? 3 : 5, noise(index, 4));
    return polygon(...corners.flat());
  });
  return tilesArt(isTimber ? 'splinters' : 'rubble', across, down, [
    fill(rect(1, 1, width - 2, height - 2), '#1a120c66'),
    solid(chunks, shade(isTimber ? DOOR : STONE, -0.2), 1),
    ...(isTimber ? [stroke(rect(1, 1, width - 2, height - 2), '#ff7a6bb0', 2.5)] : []),
  ]);
}

export const TURRET = emblem('turret', [
  shadow(disc(54, 56, 46)),
  solid(disc(48, 48, 46), shade(MASONRY, -0.1), 2.4),
  fill(
    around(48, 48, 38, 10).map((at) => disc(...at, 7)),
    shade(MASONRY, 0.3),
  ),
  solid(disc(48, 48, 27), shade(MASONRY, -0.3), 1.5),
]);

export const STATUE = emblem('statue', [
  fill(disc(48, 48, 55), `${CRYSTAL}26`),
  solid(polygon(...around(48, 48, 42, 8, 1 / 16).flat()), '#4d4760', 2),
  solid(polygon(48, 6, 74, 48, 48, 86, 22, 48), CRYSTAL, 2.4),
  fill(polygon(48, 9, 48, 48, 25, 48), '#f0e9ff'),
  fill(polygon(48, 83, 48, 48, 71, 48), shade(CRYSTAL, -0.3)),
]);

/** `ring` is the holder's colour. */
export function switchArt(ring: string = STONE): Art {
  return emblem(`switch ${ring}`, [
    fill(disc(48, 48, 52), `${ring}38`),
    solid(disc(48, 48, 36), IRON, 2),
    stroke(disc(48, 48, 29), ring, 7),
    stroke(line(40, 58, 58, 36), '#e8e4da', 7),
    solid(disc(59, 35, 8), GOLD, 1.5),
  ]);
}

export function crownArt(ring: string = GOLD): Art {
  return emblem(`crown ${ring}`, [
    fill(disc(48, 48, 55), `${ring}38`),
    solid(disc(48, 48, 43), '#5a2630', 2),
    stroke(disc(48, 48, 39), ring, 5),
    solid(polygon(25, 67, 20, 32, 36, 47, 48, 22, 60, 47, 76, 32, 71, 67), GOLD, 2.2),
    fill(rect(26, 58, 44, 8), shade(GOLD, -0.25)),
  ]);
}

export const WARP_PAD = emblem('warp', [
  fill(disc(48, 48, 54), `${WARP}30`),
  fill(disc(48, 48, 40), '#10324a'),
  ...[40, 27, 14].map((radius) => stroke(disc(48, 48, radius), WARP, 4)),
  fill(disc(48, 48, 6), '#ffffff'),
]);

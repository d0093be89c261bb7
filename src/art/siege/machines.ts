import { GOLD, IRON, STONE, TIMBER } from '../parts';
import { disc, fill, line, polygon, rect, shade, shadow, solid, stroke, type Art } from '../shapes';
import { emblem, tilesArt } from './fittings';

const BEAM = shade(TIMBER, 0.15);

/** Wound back to throw. `way` is 1 for up the picture, and -1 for down. */
function catapultArt(way: number): Art {
  const part = (x: number, y: number, width: number, height: number): string =>
    rect(x, 48 + way * (y - 48), width, way * height);
  const wheels = [14, 70].flatMap((x) => [14, 58].map((y) => part(x, y, 12, 24)));
  const bowl = 48 + way * 32;
  return emblem(`catapult ${way}`, [
    shadow(rect(24, 14, 58, 82)),
    solid(wheels, IRON, 2),
    solid([part(26, 22, 44, 8), part(26, 66, 44, 8)], shade(TIMBER, -0.15), 1.6),
    solid([part(26, 6, 9, 84), part(61, 6, 9, 84)], TIMBER, 2),
    solid(part(35, 38, 26, 12), '#cdbb8f', 1.6),
    solid(part(44, 34, 8, 44), BEAM, 1.8),
    solid(part(21, 13, 54, 10), BEAM, 2),
    solid(disc(48, bowl, 13), shade(TIMBER, -0.3), 2),
    solid(disc(48, bowl, 8.5), STONE, 1.4),
  ]);
}

export const CATAPULTS = { attack: catapultArt(1), defence: catapultArt(-1) };

export const LEVER = tilesArt('lever', 1, 1, [
  shadow(rect(6, 14, 26, 18)),
  solid(rect(3, 11, 26, 17), IRON, 1.5),
  stroke(line(8, 20, 24, 20), '#101216', 4),
  stroke(line(13, 20, 22, 6), '#e8e4da', 3.5),
  solid(disc(22, 6, 4.5), GOLD, 1.2),
]);

/** A robed figure with a staff, from above. */
export const SENIOR = tilesArt('senior', 1, 1, [
  shadow(disc(19, 20, 13)),
  solid(polygon(3, 20, 8, 7, 16, 4, 24, 7, 27, 20, 16, 27), '#4a5f9e', 1.4),
  fill(polygon(11, 18, 21, 18, 16, 28), '#f1eee6'),
  solid(disc(16, 14, 6), '#e3c09b', 1.2),
  stroke(line(29, 6, 29, 30), TIMBER, 2.4),
  solid(disc(29, 6, 3), GOLD, 1),
]);

import { around, disc, fill, INK, polygon, rect, stroke, type Shape } from '../shapes';

const inked = (...paths: string[]): Shape => fill(paths, INK);
const STAR = around(16, 17, 14, 5, -0.25).flatMap((tip, at) => [
  ...tip,
  ...around(16, 17, 6, 5, -0.15)[at]!,
]);

/** By a class's id, in a box of 32 units. They are bold and plain, to be read at ten pixels. */
const CLASS_GLYPHS = new Map<string, Shape[]>([
  // A sword.
  ['knight', [inked('M16 0l4 5v14h7v4h-8.5v8h-5v-8H5v-4h7V5Z')]],
  // A pointed hat.
  ['wizard', [inked('M20 1l3 21 8 3v4H1v-4l7-3 4-13Z')]],
  // A drawn bow.
  ['elf', [stroke('M9 2q24 14 0 28', INK, 4.5), stroke('M9 2L4 16l5 14M4 16h27', INK, 2.5)]],
  // A heart.
  ['support-elf', [inked('M16 29C-6 14 6-3 16 9 26-3 38 14 16 29Z')]],
  // Crossed blades.
  [
    'gladiator',
    [stroke('M4 3l24 26M28 3L4 29', INK, 4.5), stroke('M3 19l10 9M29 19l-10 9', INK, 3)],
  ],
  // A crown.
  ['lord', [inked(polygon(2, 7, 10, 15, 16, 3, 22, 15, 30, 7, 27, 27, 5, 27))]],
  // A crescent and its star.
  ['summoner', [inked('M20 2A14.5 14.5 0 1 0 29 24 13 13 0 0 1 20 2Z'), inked(disc(26, 12, 3.5))]],
  // A fist.
  [
    'fighter',
    [inked(...[4, 10.5, 17, 23.5].map((x) => rect(x, 4, 5, 10)), 'M4 16h24.5v6L23 29H9l-5-7Z')],
  ],
  // A horseshoe.
  ['cavalry', [stroke('M4 28h7C0 16 7 5 16 5s16 11 5 23h7', INK, 5)]],
  // A spear.
  ['spears', [stroke('M3 29L20 12', INK, 4), inked(polygon(31, 1, 26, 17, 18, 14, 15, 6))]],
  // A shield.
  ['infantry', [inked('M4 3h24v12q0 10-12 16Q4 25 4 15Z')]],
  // A target.
  ['ranged', [stroke(disc(16, 16, 12), INK, 4), inked(disc(16, 16, 5))]],
]);

/** A class that a designer has added wears a star. */
export function classGlyph(id: string): Shape[] {
  return CLASS_GLYPHS.get(id) ?? [inked(polygon(...STAR))];
}

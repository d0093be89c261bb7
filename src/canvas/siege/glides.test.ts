import { expect, it } from 'vitest';
import { Glides } from './glides';

const standing = (asOf, x) => ({
  asOf,
  x: Uint8Array.of(x),
  y: Uint8Array.of(20),
  details: { id: Uint16Array.of(7), seat: Uint8Array.of(0) },
});

function moved(to, speed, asOf = 1.1) {
  const glides = new Glides();
  glides.aim(standing(1, 10), 0);
  glides.advance(0);
  glides.aim(standing(asOf, to), speed);
  return glides;
}

it('glides through a step, and then asks for no more frames', () => {
  const glides = moved(11, 1);
  expect(glides.advance(250)).toBe(true);
  expect(glides.x[7]).toBeCloseTo(11);
  expect(glides.advance(250)).toBe(false);
  expect(glides.x[7]).toBeCloseTo(11.5);
});

it.each([
  ['a teleport', 16, 1, 1.1],
  ['a seek while paused', 11, 0, 1.1],
  ['a seek backwards', 11, 1, 0.5],
])('does not glide across %s', (_, to, speed, asOf) => {
  const glides = moved(to, speed, asOf);
  expect(glides.advance(1)).toBe(false);
  expect(glides.x[7]).toBeCloseTo(to + 0.5);
});

import type { State } from './state';

export function seedRandom(state: Pick<State, 'random'>, seed: number): void {
  // Neighbouring seeds must start far apart, and xorshift must not start at 0.
  let mixed = Math.imul(seed + 0x9e37_79b9, 0x85eb_ca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2_ae35);
  state.random[0] = mixed ^ (mixed >>> 16) || 1;
}

export function randomWord({ random }: Pick<State, 'random'>): number {
  let bits = random[0]!;
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  bits ^= bits << 5;
  random[0] = bits;
  return bits;
}

/** A whole number from 0 to below `limit`, which is at most 65,536. */
export function randomBelow(state: State, limit: number): number {
  return Math.imul(randomWord(state) >>> 16, limit) >>> 16;
}

/** From `-spread` to `spread`. */
export function randomAround(state: State, spread: number): number {
  return randomBelow(state, 2 * spread + 1) - spread;
}

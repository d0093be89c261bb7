import { randomWord, seedRandom } from '../siege/sim/random';

/** Picks one of its arguments. The same seed gives the same picks. */
export type Dice = <Choice>(...choices: Choice[]) => Choice;

export function diceOf(seed: number): Dice {
  const state = { random: new Int32Array(1) };
  seedRandom(state, seed);
  return (...choices) => choices[(randomWord(state) >>> 8) % choices.length]!;
}

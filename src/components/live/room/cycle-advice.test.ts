import { expect, it } from 'vitest';
import { wordsAfter } from './cycle-advice';

const report = { winner: 0, alliances: [{ name: 'Raiders' }] };

it("names the winner until the cycle ends, and then the next week's business", () => {
  expect(wordsAfter(report).headline).toBe('Raiders wins.');
  expect(wordsAfter(report, { state: 'end' }).headline).toBe('Raiders wins.');
  expect(wordsAfter(report, { state: 'register-guild', name: 'Registration' })).toEqual({
    headline: 'Registration.',
    advice: expect.stringMatching(/registers the guild now. Raiders won the last battle.$/),
  });
});

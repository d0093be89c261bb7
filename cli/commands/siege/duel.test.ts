import { describe, expect, test } from 'vitest';
import { bastide, scratchFile } from '../../../test/bastide';

const duel = (...words) => bastide('duel', ...words, '--json').json();

describe('bastide duel', () => {
  test('tells scripts and people how a knight fares against a knight', () => {
    const { hitShare, damage, secondsToKill } = duel('strong.knight', 'Strong.Knight');
    expect(hitShare).toBeCloseTo(1 - 1050 / 3450, 1);
    expect(damage.min).toBe(67);
    expect(damage.mean).toBeLessThan(damage.max);
    expect(secondsToKill).toBeCloseTo((0.5 * (2269 + 8191)) / damage.mean / hitShare, -0.5);
    expect(bastide('duel', 'strong.knight', 'strong.knight').stdout).toMatch(/Kills +in \d+ s/);
  });

  test('every blow lands on a gate, and its defence level blunts them', () => {
    const [plain, upgraded] = ['gate:0', 'gate:3'].map((gate) => duel('strong.knight', gate));
    expect(plain.hitShare).toBe(1);
    expect(plain.secondsToKill / 20).toBeCloseTo(46, -0.5);
    expect(upgraded.damage.mean).toBeLessThan(0.21 * plain.damage.mean);
  });

  test("a build's file changes only the figures that it gives, and a kill takes at least a strike", () => {
    const build = { class: 'Knight', minDamage: 90_000, maxDamage: 90_000, attackRate: 99_000_000 };
    const file = scratchFile('mine.json', JSON.stringify(build));
    expect(duel(file, 'strong.wizard').secondsToKill).toBeCloseTo(0.5, 2);
    expect(duel('strong.wizard', file)).toEqual(duel('strong.wizard', 'strong.knight'));
  });

  test.each([
    [['strong.paladin', 'gate:0'], /strong.paladin: class: must be one of knight, /],
    [['knight', 'gate:0'], /knight: is neither a file nor TIER.CLASS/],
    [['elite.cavalry', 'gate:0'], /has only the tier strong/],
    [['strong.elf', 'statue:9'], /statue:9: a statue's defence level runs from 0 to 3/],
  ])('refuses %j', (words, message) => {
    expect(bastide('duel', ...words)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});

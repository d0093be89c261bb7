import { expect, test } from 'vitest';
import { gameData } from '../../../../test/siege';
import { asFigure, asShown, BUILD_FIELDS, rangeOfFigure } from './build-fields';

test("every preset's figure is in its field's range, and comes back from it unchanged", () => {
  for (const [name, field] of Object.entries(BUILD_FIELDS)) {
    const { min, max, decimals } = rangeOfFigure(name);
    for (const build of gameData.builds) {
      const shown = asShown(field, build[name]);
      expect(shown >= min && shown <= max && (decimals || Number.isInteger(shown))).toBe(true);
      expect(asFigure(field, shown)).toBe(build[name]);
    }
  }
  expect(rangeOfFigure('health')).toEqual({ min: 1, max: 10_000_000, decimals: false });
  expect(asShown(BUILD_FIELDS.intake, 0.57)).toBe(43);
});

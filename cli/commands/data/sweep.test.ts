import { expect, test } from 'vitest';
import { bastide } from '../../../test/bastide';

const sweep = (line) => bastide('sweep', ...line.split(' '), '--json');

test('sweep solves for a target, names invalid values, and exits 1 without an answer', () => {
  const knob = 'city-ranks.json/4/gold --measure gold-to-rank:5 --steps 3';
  const { points, invalid } = sweep(`${knob} -1000 1000`).json();
  expect(points[1].measure - points[0].measure).toBe(1000);
  expect(invalid).toEqual([{ value: -1000, refusal: expect.stringContaining('Rank 5: gold') }]);

  const target = points[0].measure + 777;
  const { best } = sweep(`${knob} 0 1000 --target ${target}`).json();
  expect(best).toMatchObject({ value: 777, measure: target });

  const none = sweep(`${knob} 0 500 --target ${target}`);
  expect([none.status, none.json().best]).toEqual([1, null]);
});

test('sweep fights each value under its own data', () => {
  const run = sweep(
    'upgrades.json/*/value 0.01 10 --measure time-to-breach:skirmish --steps 2 --runs 3 --minutes 3',
  );
  const [weak, strong] = run.json().points;
  expect(weak.high).toBeLessThan(strong.low);
});

import { expect, test } from 'vitest';
import { at, fromMap, planWithHall, toMap } from '../../../test/city';
import { cityRules } from '../../../test/data';
import { outcomeOfEdit } from './outcome';

function afterEditingGate(map, editAt) {
  const plan = planWithHall(3, fromMap(map));
  const edit = editAt(plan.buildings.findIndex(({ type }) => type === 'gate-x'));
  const { result, problems } = outcomeOfEdit(cityRules, plan, edit);
  expect(problems).toEqual([]);
  return toMap(result.buildings.slice(1)).join(' ');
}

const move = (dx, dz) => (index) => ({ kind: 'move', indexes: [index], dx, dz });

test('a gate that slides along its wall changes places with the walls', () => {
  expect(afterEditingGate('+....... #---####', move(1, 0))).toBe('+....... ##---###');
  expect(afterEditingGate('+....... ####---#', move(-4, 0))).toBe('+....... ---#####');
});

test('a gate that stood alone leaves no walls behind', () => {
  expect(afterEditingGate('+---. ..... #####', move(0, 2))).toBe('+.... ..... #---#');
});

test('a gate that turns takes the place of the walls under it', () => {
  const turn = (index) => ({ kind: 'turn', indexes: [index], to: [at('gate-z', 2, 0)] });
  expect(afterEditingGate('+.#.. #---# ..#..', turn)).toBe('+.|.. ##|## ..|..');
});

import { expect, test } from 'vitest';
import { at, planWithHall, thornhold } from '../../../../test/city';
import { cityRules as rules } from '../../../../test/data';
import { verdictOf } from '../verdict';
import { leftToPay } from './left-to-pay';
import { buildOrder } from './order';

test('from nothing, the whole cost is left to pay', () => {
  const order = buildOrder(rules, thornhold);
  expect(leftToPay(rules, order)).toEqual(verdictOf(rules, thornhold).breakdown);
});

test('what stands is paid for, and what goes brings its refund', () => {
  const standing = planWithHall(2, [at('forge', 3, 3)]);
  const order = buildOrder(rules, planWithHall(3, [at('wall', 1, 1)]), { standing });
  expect(leftToPay(rules, order)).toEqual({ founding: 800, hall: 300, town: -75, defence: 5 });
});

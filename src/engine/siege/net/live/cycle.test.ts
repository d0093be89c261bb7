import { expect, it } from 'vitest';
import { readBundled } from '../../../../../test/data';
import { loadCycleRules } from '../../../data/cycle-rules';
import { beginCycle, nextState, resumeCycle } from './cycle';
import { registrationProblem, selectAttackers } from './registration';

const rules = await loadCycleRules(readBundled);
const january = (day, hour = 0, minute = 0) => Date.UTC(2027, 0, day, hour, minute);
const guild = (alliance, marks, members, level) => ({ alliance, marks, members, level });

it("follows the week in UTC, and goes from the cycle's end straight on to registration", () => {
  const seen = [];
  for (
    let cycle = beginCycle(rules, january(3, 5));
    seen.length < 11;
    cycle = nextState(rules, cycle)
  )
    seen.push(
      `${cycle.state} ${new Date(cycle.since).toUTCString().replace(/, .* (\d\d:\d\d):.*/, ' $1')}`,
    );
  expect(seen).toEqual([
    'idle-1 Sun 00:00',
    'register-guild Mon 00:00',
    'idle-2 Tue 00:00',
    'register-mark Wed 00:00',
    'idle-3 Thu 00:00',
    'notify Fri 00:00',
    'ready Sat 18:00',
    'start Sat 20:00',
    'end Sat 22:00',
    'register-guild Sat 22:05',
    'idle-2 Tue 00:00',
  ]);
});

it('selects the best three with a mark, and gives a tie to the earlier', () => {
  const guilds = [
    guild(0, 0, 999, 400),
    guild(1, 1, 20, 203),
    guild(2, 1, 20, 200),
    guild(3, 2, 20, 200),
    guild(4, 1, 21, 200),
  ];
  expect(selectAttackers(rules, guilds)).toEqual([3, 4, 1]);
});

it('needs twenty members', () => {
  expect(registrationProblem(rules, guild(1, 0, 19, 200), 0, [])).toMatch(/needs 20 members/);
  expect(registrationProblem(rules, guild(1, 0, 20, 200), 0, [])).toBeUndefined();
});

it("makes up a selection that it missed, and keeps one found after the next week's", () => {
  const registrations = [guild(1, 1, 20, 200), guild(2, 9, 20, 200)];
  const thursday = { ...beginCycle(rules, january(7)), registrations };
  expect(resumeCycle(rules, thursday, january(9, 19))).toMatchObject({
    state: 'ready',
    selected: [2, 1],
  });
  const friday = { ...beginCycle(rules, january(8)), registrations, selected: [1] };
  expect(resumeCycle(rules, friday, january(15))).toMatchObject({
    state: 'notify',
    registrations,
    selected: [1],
  });
  expect(resumeCycle(rules, friday, january(14, 23, 59))).toMatchObject({
    registrations: [],
    selected: [],
  });
});

it('refuses states that are out of order', async () => {
  const read = async (file) => (await readBundled(file)).replace('Wednesday', 'Monday');
  await expect(loadCycleRules(read)).rejects.toThrow(
    'cycle-states.json: [3].day: must begin after',
  );
});

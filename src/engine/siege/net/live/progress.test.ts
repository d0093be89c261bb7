import { expect, it } from 'vitest';
import { readBundled } from '../../../../../test/data';
import { drill } from '../../../../../test/live';
import { scenarioKind } from '../../scenario';
import { orderWork } from './guild-requests';
import { withBattleBegun, withNextBattle } from './progress';
import { loadRoomRules } from './room-rules';
import { openingState, scenarioOfRound } from './room-state';

it('bills only the work that stands, whichever battle comes next', async () => {
  const rules = await loadRoomRules(readBundled, scenarioKind.schema.parse(drill()));
  const buyLife = (state, id) =>
    orderWork(rules, state, { rank: 'commander', alliance: 0 }, { kind: 'gate', id, work: 'life' });
  const before = buyLife(openingState(rules, false, 0), 4);
  const begun = withBattleBegun(rules, before);
  const after = buyLife({ ...begun, battle: { ...begun.battle, ending: 'The report' } }, 5);
  const account = ({ castle, spent }) => ({ castle, spent });
  expect(after.spent[0].zen).toBe(2 * before.spent[0].zen);
  expect(account(withNextBattle(after, 'again'))).toEqual(account(before));
  expect(account(withNextBattle(after, 'next'))).toEqual(account(after));
});

it("leaves a group's start behind when its alliance changes role", async () => {
  const starts = [200, 30, 40].map((y) => ({ x: 93, y }));
  const alliances = starts.map((start, index) => ({
    name: `Alliance ${index + 1}`,
    crest: ['tide', 'sun', 'thorn'][index],
    groups: [{ name: 'All', size: 5, class: 'knight', start }],
  }));
  const rules = await loadRoomRules(readBundled, scenarioKind.schema.parse(drill({ alliances })));
  const startsUnder = (owner) =>
    scenarioOfRound(rules, { ...openingState(rules, false, 0), owner }).alliances.map(
      ({ groups }) => groups[0].start,
    );
  expect(startsUnder(0)).toEqual(starts);
  expect(startsUnder(1)).toEqual([undefined, undefined, starts[2]]);
});

import { produce } from 'immer';
import { expect, test } from 'vitest';
import { guildPlan } from '../../../../test/guild-plan';
import { gameData } from '../../../../test/siege';
import { compileMap } from '../map/compile';
import { briefingOf } from './briefing';
import { asPlainText, inMessages, rosterLines, slideLines } from './discord';

const plan = await guildPlan();
const field = compileMap(gameData, plan.map);
const changed = (recipe) => produce(plan, ({ alliances }) => void recipe(alliances[1]));
const blocksOf = (scenario) => [
  rosterLines(gameData, field, scenario, 1),
  ...briefingOf(gameData, field, scenario, 1).map(slideLines),
];

test('a briefing tells the first role, then the other, and no line that never runs', () => {
  const scenario = changed((ours) => {
    delete ours.phases;
    ours.groups = [{ ...ours.groups[0], name: 'Ram' }];
    ours.script = {
      attacking: [
        { when: { event: 'gate-fell', id: 5 }, action: 'attack', group: 1, x: 82, y: 130 },
        { when: { second: 90 }, action: 'wait', group: 1, x: 100, y: 100 },
        { when: { second: 86_000 }, action: 'release', group: 1 },
        { when: { second: 5 }, action: 'release', group: 4 },
      ],
      defending: [{ when: { second: 0 }, action: 'close', gate: 1 }],
    };
  });
  expect(blocksOf(scenario).slice(1)).toEqual([
    ['### 1. Phase 1', '*At 1:30*', '- **Ram (group 1):** Wait at 100, 100'],
    ['### 2. Phase 2', '*When Gate 5 falls*', '- **Ram (group 1):** Attack Statue 3 (82, 130)'],
    [
      '### 3. Phase 3',
      '*After we capture the castle*',
      '- **Ram (group 1):** Follow your marker',
      '- **Gates:** Close Gate 1',
    ],
  ]);
});

test('an alliance without a script has one slide', () => {
  expect(briefingOf(gameData, field, plan, 0).map(({ title }) => title)).toEqual(['The plan']);
});

test.each([
  ['@everyone <@&12>', '@\u200Beveryone \\<@\u200B&12\\>'],
  ['**x_x** ||a|| `b` ~~c~~ \\', '\\*\\*x\\_x\\*\\* \\|\\|a\\|\\| \\`b\\` \\~\\~c\\~\\~ \\\\'],
  ['- one\n# two', '\\- one \\# two'],
  ['1. Go at 1:30 :skull:', '1\\. Go at 1:30 \\:skull:'],
  ['[a](https://example.org/a_b)', '\\[a\\](https://example.org/a_b)'],
  ['https://example.org/@here', 'https://example.org/@\u200Bhere'],
])('%j stays text in Discord', (typed, posted) => {
  expect(asPlainText(typed)).toBe(posted);
});

test('no text of a user goes out unescaped', () => {
  const scenario = changed((ours) => {
    const name = '@everyone _x_';
    Object.assign(ours.groups[0], { name });
    Object.assign(ours.groups[0].members[7], { name });
    Object.assign(ours.phases.attacking[0], { name, text: name });
  });
  const text = blocksOf({ ...scenario, name: '@everyone' })
    .flat()
    .join('\n');
  expect(text).toContain('\\_x\\_');
  expect(text).not.toMatch(/@everyone|_x_/);
});

test('messages fit, keep each phase whole and lose no word', () => {
  const blocks = blocksOf(plan);
  const messages = inMessages(blocks);
  expect(messages.map((message) => /^#+ /.test(message))).toEqual([true, true]);
  expect(messages.join('\n')).toBe(blocks.flat().join('\n'));

  const crowd = [[Array.from({ length: 900 }, (_, at) => `Knight${at},`).join(' ')]];
  const broken = inMessages(crowd);
  expect(broken.join(' ')).toBe(crowd[0][0]);
  expect(Math.max(...[...messages, ...broken].map(({ length }) => length))).toBeLessThan(2001);
});

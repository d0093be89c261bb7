import { expect, test } from 'vitest';
import { hashInNode, inNode } from '../../scripts/siege-hash';
import {
  buttonWith,
  click,
  clickTile,
  copiedBy,
  expectText,
  label,
  press,
  read,
  role,
  seek,
  testId,
  type,
  setUpFirefox,
} from './firefox';

const SKIRMISH = '#/siege/example-skirmish-at-the-gate';
const ATTACKER = 'Sunspear';
const GATE_4 = [67, 114];
const GOLD = testId('gold');

const visit = setUpFirefox();

test('a plan is edited, undone, reloaded and shared', async () => {
  const page = await visit('');
  await expectText(page, GOLD, '4,175');
  await click(page, buttonWith('Well'));
  await clickTile(page, [-8, 4]);
  await expectText(page, GOLD, '4,225');
  await press(page, 'Undo');
  await expectText(page, GOLD, '4,175');
  await press(page, 'Redo');
  await expectText(page, GOLD, '4,225');
  await expectText(page, `${testId('save-state')}[data-saving=false]`, 'Saved');
  await page.reload();
  await expectText(page, GOLD, '4,225');

  await press(page, 'Share');
  await expectText(page, role('textbox', 'Link'), 'shared');
  const friend = await visit(await read(page, role('textbox', 'Link')));
  await expectText(friend, GOLD, '4,225');
  await expectText(friend, testId('save-state'), 'Read-only');
});

test('a siege plays, seeks and takes an order, and then ends as it does in Node', async () => {
  const page = await visit(SKIRMISH);
  await press(page, 'Play');
  await expectText(page, testId('clock'), /^(?!0:0[01])\d+:\d\d/);
  await press(page, 'Pause');
  await seek(page, 70);
  await expectText(page, `[aria-busy=false] ${testId('clock')}`, '1:10');
  await clickTile(page, GATE_4);
  await expectText(page, role('list', 'Script lines'), /1:10.*attack Gate 4/);

  await press(page, 'Share');
  await expectText(page, role('textbox', 'Link'), 'shared');
  const link = await read(page, role('textbox', 'Link'));
  await press(page, 'Close');
  await click(page, role('tab', 'Report'));
  const hash = await read(page, testId('hash'));
  expect(hash).toBe(hashInNode(link));
  expect(hash).not.toBe(hashInNode('skirmish'));
});

test.each(['skirmish', 'thornhold', 'castle'])('%s ends as it does in Node', async (name) => {
  const { address, hash } = inNode(name);
  const page = await visit(address);
  await click(page, role('tab', 'Report'));
  expect(await read(page, testId('hash'))).toBe(hash);
});

test("a live room relays the commander's order to a member, also after a reload", async () => {
  const host = await visit(SKIRMISH);
  await press(host, 'Go live');
  await press(host, 'Make the room');
  const commandersLink = await copiedBy(host, `Copy the link: ${ATTACKER}, commander`);
  const membersLink = await copiedBy(host, `Copy the link: ${ATTACKER}, member`);
  await press(host, 'Close');
  await press(host, 'Start the battle');

  const member = await visit(membersLink);
  await expectText(member, testId('connection'), 'Connected');
  const commander = await visit(commandersLink);
  await commander.waitForSelector(testId('own-token'));
  await commander.keyboard.press('1');
  await commander.keyboard.press('a');
  await clickTile(commander, GATE_4);
  await expectText(member, testId('group-1'), 'Gate 4');
  await member.reload();
  await expectText(member, testId('group-1'), 'Gate 4');
});

test('an almanac search opens the hunt, and solves it', async () => {
  const page = await visit('#/almanac');
  await type(page, label('Search the almanac'), 'Horde of giant rats on large mountain');
  await click(page, `${role('listbox')} ${role('option')}`);
  await expectText(page, role('combobox', 'Terrain'), 'large-mountain');
  await expectText(page, 'main', '195');
});

test('a change to the data is previewed on a plan', async () => {
  const page = await visit('#/data');
  await click(page, `${role('region', 'Tables')} ::-p-text(City ranks)`);
  await type(page, role('textbox', 'Rank 3: Radius'), '11\n');
  await expectText(page, role('list', 'Changes'), '11');
  await press(page, 'Preview');
  await expectText(page, 'main', 'Previewing');
  await click(page, role('link', 'Plan'));
  await expectText(page, testId('verdict'), /\d+ problems/);
});

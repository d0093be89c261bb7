import { expect } from '@playwright/test';
import { gameServers } from '../../test/game-stand-ins';
import { ARRIVAL, GATE_4, snapshot } from '../../test/game-stream';
import { spawnRelay } from '../../test/tap';
import { button, documentName, dropFile, expectAccessible, PHONE, tab, test } from '../page';
import { copiedLink, fact, guest } from './viewer';

const line = (when, action, x, y) => ({ when, action, group: 2, x, y });
const [OPENING, BREACH, LATE] = [{ second: 0 }, { event: 'gate-fell', id: 5 }, { second: 3000 }];
const members = [
  { class: 'knight', name: 'Knight 3', job: 'switch-1' },
  { class: 'knight', name: '<b>Knight 4' },
];
const drawing = [{ kind: 'text', colour: 'gold', points: [[94, 125]], text: 'Gather here' }];
const scenario = {
  format: 'bastide-scenario',
  version: 2,
  name: 'Saturday',
  alliances: [
    { name: 'Tidewatch', crest: 'tide', groups: [{ name: 'Guard', size: 9, class: 'knight' }] },
    {
      name: 'Sunspear',
      crest: 'sun',
      groups: [
        { name: 'Feint', size: 5, class: 'knight' },
        { name: 'Ram', members },
      ],
      script: {
        attacking: [
          line(OPENING, 'attack', 93, 114),
          line(BREACH, 'wait', 94, 128),
          line(LATE, 'attack', 176, 212),
        ],
      },
      phases: {
        attacking: [
          { when: OPENING, name: 'Break the gate' },
          { when: BREACH, name: 'Regroup', text: 'Wait for the elves.', drawing },
          { when: LATE, name: 'Throne room' },
        ],
      },
    },
  ],
};

test("a leader, and then a tap, move a member's phone through a real siege", async ({
  page: host,
  browser,
}) => {
  test.slow();
  await host.goto('#/siege');
  await expect(documentName(host)).toBeVisible();
  await dropFile(host, 'saturday.json', scenario);
  await expect(documentName(host)).toHaveText(scenario.name);
  await button(host, 'Go live').click();
  await host.getByRole('radio', { name: 'The real siege' }).check();
  await expect(host.getByRole('dialog')).toContainText('Only this computer');
  await button(host, 'Make the room').click();
  const commandersLink = await copiedLink(host, 'Sunspear, commander');
  const member = await guest(browser, await copiedLink(host, 'Sunspear, member'), PHONE);
  await expect(host.getByRole('dialog')).not.toContainText('Tidewatch');
  await button(host, 'Close').click();

  const order = member.getByTestId('own-order');
  await member.getByLabel('You are').selectOption('Knight 3 (group 2)');
  await expect(order).toContainText('Attack Gate 5');
  await expect(member.getByTestId('own-job')).toContainText('hold Switch 1');
  await button(host, 'Start the clock').dblclick();
  await button(host, 'Gate 5 is down outer wall, centre').dblclick();
  await expect(order).toContainText('Wait at 94, 128');
  await member.reload();
  await expect(member.getByTestId('present-phase')).toHaveText(
    '2 of 3 Regroup Wait for the elves.',
  );
  await expect(member.getByTestId('own-job')).toBeVisible();
  await expect(member.getByText('Gather here').first()).toBeAttached();
  await expectAccessible(member);
  await expectAccessible(host);
  await button(host, 'Undo: Gate 5 is down').dblclick();
  await expect(order).toContainText('Attack Gate 5');
  await expect(member.getByText('Gather here')).toHaveCount(0);
  await expect(host.getByTestId('gate-5')).not.toContainText(/fallen|destroyed|down/i);
  await button(host, 'Start “Regroup”').dblclick();
  await expect(button(host, 'Start “Throne room”')).toBeVisible();
  await expect(order).toContainText('Wait at 94, 128');
  await button(host, 'Undo: Started “Regroup”').click();
  await expect(order).toContainText('Attack Gate 5');

  await tab(host, 'Report').click();
  await expect(fact(host, 'We held both switches')).toHaveText('unknown');
  await tab(host, 'Battle').click();

  const game = await gameServers();
  const tap = await spawnRelay(game, '--room', commandersLink);
  try {
    await expect(host.getByTestId('tap-state')).toHaveText(
      'A tap connects your game to this room.',
    );
    const { server } = await game.logIn(tap.relay);
    await server.send(Buffer.concat([ARRIVAL, snapshot(7, [GATE_4])]));
    await expect(order).toContainText('Wait at 94, 128');
    await expect(fact(host, 'Our players')).toContainText(/^7, seen/);
  } finally {
    await tap.kill();
    game.close();
    await member.context().close();
  }
});

import { expect } from '@playwright/test';
import { spawnServer } from '../../test/served';
import { clickTile, mapOf } from '../map';
import { button, documentName, dropFile, expectAccessible, PHONE, tab, test } from '../page';
import { freePort, reverseProxy } from './network';
import { connection, copiedLink, fact, guest, time } from './viewer';

const groups = (...names) => names.map((name) => ({ name, size: 12, class: 'infantry' }));
const scenario = {
  format: 'bastide-scenario',
  version: 1,
  name: 'Tuesday drill',
  minutes: 60,
  structures: [{ kind: 'gate', id: 6, destroyed: true }],
  alliances: [
    { name: 'Tidewatch', crest: 'tide', groups: groups('Guard', 'Reserve') },
    { name: 'Sunspear', crest: 'sun', groups: groups('Ram', 'Hook', 'Feint') },
  ],
};

async function openGoLive(page, base = '') {
  await page.goto(`${base}#/siege`);
  await expect(documentName(page)).toBeVisible();
  await dropFile(page, 'drill.json', scenario);
  await expect(documentName(page)).toHaveText(scenario.name);
  await button(page, 'Go live').click();
}

test('a guild drills through a proxy, outlives a kill of its server, and sees the replay', async ({
  page: host,
  browser,
}, info) => {
  test.slow();
  const port = await freePort();
  const proxy = await reverseProxy(port);
  const words = [
    '--port',
    String(port),
    '--public-url',
    proxy.url,
    '--database',
    info.outputPath('rooms.db'),
  ];
  let server = await spawnServer(words);
  try {
    await openGoLive(host, proxy.url);
    await button(host, 'Make the room').click();
    await expect(host.getByRole('alert')).toContainText('not the key');
    await host.getByLabel("The server's key").fill(/key: (\S+)/.exec(server.output())[1]);
    await host.keyboard.press('Enter');
    const links = [];
    for (const whose of ['Sunspear, commander', 'Sunspear, member', 'Tidewatch, member'])
      links.push(await copiedLink(host, whose));
    await button(host, 'Close').click();

    const commander = await guest(browser, links[0]);
    const member = await guest(browser, links[1], PHONE);
    const enemy = await guest(browser, links[2], PHONE);
    await expect(fact(host, 'Sunspear')).toHaveText('commander, 1 member');
    await button(host, 'Start the battle').click();
    await expect(fact(commander, 'Our players')).toContainText(/^36, seen/);
    await expect(commander.getByTestId('own-token')).toBeAttached();

    await button(member, 'Room and orders').tap();
    await member.getByTestId('group-2').tap();
    await button(member, 'Room and orders').tap();
    await enemy.getByRole('radio', { name: '2' }).check();
    await expect(fact(commander, 'Owner')).toHaveText('Tidewatch');
    await commander.keyboard.press('2');
    await commander.keyboard.press('w');
    await clickTile(commander, [80, 100]);
    await expect(member.getByTestId('own-order')).toHaveText('Wait at 80, 100');
    await expect(enemy.getByTestId('own-order')).toContainText('Defend');
    await expectAccessible(member);
    await enemy.context().close();

    await server.kill();
    await expect(connection(member)).toHaveText('Reconnecting…');
    server = await spawnServer(words);
    await member.reload();
    await expect(member.getByTestId('own-order')).toHaveText('Wait at 80, 100');
    await expect(member.getByText(/^Received \d+:\d\d ago$/)).toBeVisible();
    await time(member).fill('0');
    await expect(connection(commander)).toHaveText('Connected');
    await expect(commander.getByText('setting out the battle')).toBeHidden();
    await commander.keyboard.press('2');
    await commander.keyboard.press('a');
    await clickTile(commander, [93, 114]);
    await expect(member.getByTestId('own-order')).toHaveText('Attack Gate 5');

    await button(commander, 'Leave the map').click();
    await expect(commander.getByTestId('own-token')).not.toBeAttached();
    await button(commander, 'Return').click();
    await time(commander).fill('0');
    await expect(commander.getByTestId('group-2')).not.toContainText('80, 100');
    await button(commander, 'Back to live').click();
    await expect(commander.getByTestId('group-2')).toContainText('Gate 5');

    await button(host, 'End').click();
    await button(host, 'End the battle').click();
    await expect(commander.getByTestId('hash')).toBeVisible();
    await button(member, 'Watch the full replay').tap();
    await expect(member.getByTestId('feed-name')).toHaveText('Tuesday drill, full replay');
    await expect(member.getByRole('list', { name: 'On the map' })).toContainText(
      '60 players in view',
    );

    const replay = member.url();
    await member.getByRole('link', { name: 'Go back to the room' }).tap();
    // The button takes the link's place, so a tap at once would be dropped as a double tap.
    await button(member, 'Watch the full replay').press('Enter');
    await expect(member).toHaveURL(replay);

    await button(host, 'Close the room…').click();
    await button(host, 'Close the room').click();
    await expect(commander.getByText('The room has been closed')).toBeVisible();
    await expect(button(commander, 'Watch the full replay')).toBeHidden();
    await expect(button(host, 'The same drill again')).toBeHidden();

    const context = commander.context();
    await commander.close();
    const later = await context.newPage();
    await later.goto(`${proxy.url}#/live`);
    await later.getByRole('list', { name: 'Recordings' }).getByRole('link').click();
    await time(later).press('End');
    await expect(later.getByTestId('group-2')).toContainText('Gate 5');
    await button(later, 'Rehearse from here').click();
    await expect(documentName(later)).toContainText('(enemy assumed)');
    await expect(later.getByLabel('You command')).toContainText('Tidewatch (assumed)');

    const seenOnTheWay = proxy.paths.join() + server.output();
    for (const link of links) expect(seenOnTheWay).not.toContain(link.split('/').at(-1));
  } finally {
    await server.kill();
    proxy.close();
    await Promise.all(
      browser
        .contexts()
        .slice(1)
        .map((context) => context.close()),
    );
  }
});

test('a weekly room goes from registration to battle, and its owner deals with the Senior', async ({
  page,
}) => {
  await openGoLive(page);
  await expect(page.getByRole('dialog')).toContainText('Only this computer');
  await expect(page.getByRole('dialog')).toContainText(
    /bastide --host 0.0.0.0 --port \d+ --public-url/,
  );
  await page.getByRole('switch', { name: 'Follow the weekly cycle' }).check();
  const made = [];
  page.on('request', (request) => request.url().endsWith('api/rooms') && made.push(request));
  await button(page, 'Make the room').dblclick();
  const ownersLink = await copiedLink(page, 'Tidewatch, assistant master');
  const hostsLink = page.url();
  await expectAccessible(page);
  await button(page, 'Close').click();

  expect(made).toHaveLength(1);
  await expect(page.getByText('not attacking')).toBeVisible();

  await page.goto(ownersLink);
  await tab(page, 'Senior').click();
  const gate = page.getByRole('region', { name: 'Gate 6' });
  await gate.getByRole('button', { name: 'Buy back' }).dblclick();
  await gate.getByRole('button', { name: 'More life' }).dblclick();
  await expect(gate).toContainText('2.50M');
  await expect(fact(page, 'Paid so far')).toHaveText('10,500,000 Zen, 2 jewels');

  await page.goto(hostsLink);
  await tab(page, 'Week').click();
  const state = page.getByTestId('cycle-state');
  const skipTo = async (name) => {
    for (let now; (now = await state.textContent()) !== name;) {
      await button(page, 'Skip to next').click();
      await expect(state).not.toHaveText(now);
    }
  };
  await skipTo('Registration');
  await page.getByLabel("Master's level").press('Enter');
  await skipTo('Handing in marks');
  await page.getByLabel('Marks').fill('1500');
  await button(page, 'Hand in').click();
  await page.getByLabel('Marks').fill('3');
  await button(page, 'Hand in').dblclick();
  await expect(page.getByRole('region', { name: 'Sunspear' })).toContainText(/(?<!\d)3 marks/);
  await skipTo('Battle');
  await expect(page.getByRole('region', { name: 'Sunspear' })).toContainText('attacker 1');
  await expect(button(page, 'Skip to next')).toBeDisabled();
  await expect(page.getByText('not attacking')).toBeHidden();
  await expect(mapOf(page)).toBeVisible();
  await expect(page.getByTestId('gate-6')).toContainText('2.50M');
  await expectAccessible(page);
});

test('a static host says what going live needs, and a dead link says why', async ({ page }) => {
  await page.route('**/api/server', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.goto('#/live');
  await button(page, 'Go live').click();
  await expect(page.getByRole('dialog')).toContainText('Going live needs the Bastide server');
  await expect(button(page, 'Make the room')).toBeHidden();

  await page.goto('#/live/room/AAAAAAAAAAAAAAAAAAAAAA');
  await expect(page.getByText('This server knows no such link')).toBeVisible();
});

import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { referenceText } from '../../conformance/reference';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import { clickTile, hoverTile, tilePicture, tileSize } from '../map';
import { button, changeData, downloaded, expectAccessible, messages, test } from '../page';
import { bareSocket } from './network';
import { connection, connectTo, fact, openFile, time } from './viewer';

const gate5 = { kind: 'gate', x: 93, y: 114 };
const gate4 = { kind: 'gate', x: 67, y: 114 };
const snapshot = (players, structures) =>
  fromServer.encode([
    { code: 'B6', players },
    { code: 'BB', structures },
  ]);
const first = snapshot([gate5, gate5, { x: 90, y: 100 }], [gate4, gate5]);
const second = snapshot([{ x: 93, y: 120 }], [gate4]);
const enciphered = Uint8Array.of(0xc3, 7, 0xc1, 5, 0xb2, 0x17, 1);

test('a bare socket is drawn, recorded and rejoined, and is sent nothing but orders', async ({
  page,
}) => {
  const socket = await bareSocket(Buffer.concat([enciphered, first]));
  try {
    await connectTo(page, socket.url);
    await expect(fact(page, 'Our players')).toContainText(/^3, seen/);
    await expect(fact(page, 'Battle')).toHaveText('running, joined late');
    for (const name of ['Our side', 'Enemies'])
      await expect(fact(page, name)).toHaveText('unknown');
    await hoverTile(page, [93, 114]);
    await expect(page.getByTestId('inspector')).toContainText(
      /Gate 5 \(outer wall, centre\) · standing.*2 of our players, seen \d+ s ago/,
    );
    await expect(page.getByTestId('gate-6')).toContainText('fallen');

    await clickTile(page, [90, 105]);
    await page.keyboard.press('d');
    await clickTile(page, [90, 106]);
    await expect.poll(() => socket.received).toEqual(['c108b21d005a6a01']);

    // It drops in mid-packet, and the next connection starts afresh.
    socket.send(second.subarray(0, 9));
    const [dropped] = socket.clients;
    socket.drop();
    await expect.poll(() => [...socket.clients].some((client) => client !== dropped)).toBe(true);
    await expect(connection(page)).toHaveText('Connected');
    socket.send(second);
    await expect(fact(page, 'Our players')).toContainText(/^1, seen/);
    await expect(page.getByRole('region', { name: 'Events' })).toContainText(
      'An attacker breaks Gate 5',
    );

    const file = await downloaded(page, () => button(page, 'Export').click());
    await page.reload();
    await expect(fact(page, 'Our players')).toContainText(/^3, seen/);
    await page.goto('#/live');
    await expectAccessible(page);
    await openFile(page, 'feed.recording', file);
    await time(page).press('End');
    await expect(fact(page, 'Our players')).toContainText(/^1, seen/);
  } finally {
    socket.close();
  }
});

test("OpenMU's own packets are drawn from a socket that only replays them", async ({ page }) => {
  test.skip(!process.env.BASTIDE_REFERENCE, 'Needs the reference material');
  const { vectors } = JSON.parse(referenceText('samples/packets.json'));
  const sent = vectors.filter(({ direction }) => direction === 'server-to-client');
  const socket = await bareSocket(Buffer.from(sent.map(({ hex }) => hex).join(''), 'hex'));
  try {
    await connectTo(page, socket.url);
    await expect(fact(page, 'Switch 1')).toHaveText('Knights8, TenLetters');
    await expect(fact(page, 'Our players')).toContainText(/^1,000, seen/);
    await expect(fact(page, 'Our side')).toHaveText('attacker 3');
    await expect(page.getByTestId('group-1')).toContainText('Attack · Gate 5');
    expect(socket.received).toEqual([]);
  } finally {
    socket.close();
  }
});

test('a raw capture plays, and a wrong file is named', async ({ page }) => {
  await page.goto('#/live');
  await openFile(page, 'notes.txt', 'C2 00 08 B6 00 00 00 00');
  await expect(messages(page)).toContainText(
    'notes.txt is not a Bastide recording, and holds no siege packet',
  );
  await openFile(page, 'saturday.bin', Buffer.concat([first, second]));
  await expect(fact(page, 'Our players')).toContainText(/^3, seen/);
  await button(page, 'Play').click();
  await expect(fact(page, 'Our players')).toContainText(/^1, seen/);
  await expect(page.getByTestId('clock')).toHaveText('0:03');
});

test('a dot is drawn on the tile that the feed names, and on no other', async ({ page }) => {
  const dotAt = (x, y) => snapshot([{ x, y }], [gate4, gate5]);
  await page.goto('#/live');
  await openFile(page, 'dots.bin', Buffer.concat([dotAt(60, 60), dotAt(90, 100)]));
  await expect(fact(page, 'Our players')).toContainText(/^1, seen/);
  await hoverTile(page, [90, 100]);
  while ((await tileSize(page)) < 24) await page.mouse.wheel(0, -200);
  await page.mouse.move(0, 0);
  const tiles = [0, 1, -1].flatMap((dx) => [0, 1, -1].map((dy) => [90 + dx, 100 + dy]));
  const pictures = async () => {
    const taken = [];
    for (const tile of tiles) taken.push(await tilePicture(page, tile));
    return taken;
  };
  // A worker sharpens the ground some time after a zoom, which changes every picture once.
  await expect(async () => {
    await time(page).press('Home');
    const empty = await pictures();
    await time(page).press('End');
    await expect.poll(() => tilePicture(page, tiles[0])).not.toBe(empty[0]);
    const now = await pictures();
    expect(tiles.filter((_, index) => now[index] !== empty[index])).toEqual([[90, 100]]);
  }).toPass({ timeout: 60_000 });
});

test('an old recording plays on its own map after the data has changed', async ({ page }) => {
  await changeData(page, 'maps/castle.json', (castle) => ({
    ...castle,
    gates: castle.gates.slice(0, 2),
  }));
  await page.goto('#/live');
  await openFile(page, 'old.recording', await readFile('test/fixtures/v1-host.recording'));
  await time(page).press('End');
  await expect(page.getByTestId('gate-4')).toContainText('fell 0:26');
  await expect(page.getByText('Raiders wins.')).toBeVisible();
});

test('an HTTPS page explains that it cannot open a plain address', async ({ page, baseURL }) => {
  const secure = baseURL.replace('http:', 'https:');
  await page.route(`${secure}**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('https:', 'http:') }),
    }),
  );
  const opened = [];
  await page.routeWebSocket(/./, (socket) => opened.push(socket.url()));
  await page.goto(`${secure}#/live`);
  await page.getByLabel('Address').fill('ws://feed.invalid/');
  await button(page, 'Connect').click();
  await expect(page.getByText('This page came over HTTPS')).toBeVisible();
  expect(opened).toEqual([]);
});

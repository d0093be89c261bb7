import { copyFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { spawnServer } from '../../test/served';
import { button, downloaded, messages, test } from '../page';
import { openFile, time } from './viewer';

const V1_HOST_LINK = 'v7RoIyqmPO8Sf-Xx2hFCMA';

test('a battle from before an update waits for its host, and its replay plays though cut off', async ({
  page,
}, info) => {
  const database = info.outputPath('rooms.db');
  copyFileSync('test/fixtures/v1.rooms.db', database);
  const server = await spawnServer(['--port', '0', '--database', database]);
  const address = `http://127.0.0.1:${server.port}/`;
  try {
    await page.goto(`${address}#/live/room/${V1_HOST_LINK}`);
    await button(page, 'Close').click();
    await expect(page.getByText('This battle cannot go on.')).toBeVisible();
    await button(page, 'Restart the battle').dblclick();
    await button(page, 'Start the battle').click();
    await page.getByRole('radio', { name: '16×' }).first().click();
    await expect.poll(async () => Number(await time(page).inputValue())).toBeGreaterThan(45);
    await button(page, 'End').click();
    await button(page, 'End the battle').click();
    await expect(button(page, 'Watch the full replay')).toBeVisible();
    await button(page, 'Watch the full replay').click();
    await expect(page.getByTestId('feed-name')).toContainText('full replay');
    const file = await downloaded(page, () => button(page, 'Export').click());

    await page.goto(`${address}#/live`);
    await openFile(page, 'cut.recording', file.subarray(0, -10));
    await expect(messages(page)).toContainText(/is cut short\. It plays up to \d+:\d\d\./);
    await expect(page.getByTestId('feed-name')).toContainText('full replay');
  } finally {
    await server.kill();
  }
});

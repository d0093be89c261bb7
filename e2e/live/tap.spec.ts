import { expect } from '@playwright/test';
import { gameServers } from '../../test/game-stand-ins';
import { ARRIVAL, order, snapshot } from '../../test/game-stream';
import { spawnRelay } from '../../test/tap';
import { button, expectAccessible, test } from '../page';
import { fact } from './viewer';

test("a tap's page shows each step, and the standing orders after a reload", async ({ page }) => {
  const servers = await gameServers();
  const tap = await spawnRelay(servers);
  const step = page.locator('[aria-current="step"]');
  try {
    await page.goto(tap.page);
    await expect(step).toContainText('Waiting for the game');
    await expect(page.getByText(`connect /u127.0.0.1 /p${tap.relay.port}`)).toBeVisible();
    await page.getByLabel("The commander's link").fill('my room');
    await button(page, 'Connect the room').click();
    await expect(page.getByText("must be the commander's whole link")).toBeVisible();
    await expectAccessible(page);

    const { server } = await servers.logIn(tap.relay);
    await expect(step).toContainText('Connected');
    await server.send(ARRIVAL, [5]);
    await expect(step).toContainText('On the siege map');
    await server.send(Buffer.concat([order(1, 93), snapshot(3)]), [5]);
    await expect(step).toContainText('In battle');
    await page.reload();
    await expect(fact(page, 'Our players')).toContainText(/^3, seen/);
    await expect(page.getByTestId('group-2')).toContainText('Attack');
    await expect(button(page, 'Mark where you stand')).toHaveCount(0);

    server.socket.end();
    await expect(page.getByText('hung up')).toBeVisible();
    await tap.stop();
    await expect(page.getByText('The tap does not answer.')).toBeVisible();
  } finally {
    await tap.stop();
    servers.close();
  }
});

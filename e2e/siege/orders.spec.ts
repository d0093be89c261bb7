import { expect } from '@playwright/test';
import { clickTile, hoverTile, mapOf } from '../map';
import { button, expectSaved, messages, tab, test } from '../page';
import {
  at,
  clock,
  drill,
  events,
  finalHash,
  gate,
  GATE_4,
  GATE_5,
  GATE_6,
  group,
  inspector,
  openScenario,
  playFast,
  scriptLines,
  seek,
  type,
} from './siege';

test('a group ordered to a gate breaks it, and the order survives a reload @webgl', async ({
  page,
}) => {
  await openScenario(page, drill());
  await seek(page, '0:10');
  await clickTile(page, GATE_6);
  await clickTile(page, GATE_4);
  await expect(scriptLines(page)).toHaveText([/0:00.*1\): wait/, /0:10.*1\): attack Gate 4/]);
  await expect(page.getByTestId('marker-1')).toHaveAttribute('data-pending', 'true');

  await playFast(page);
  await expect(gate(page, 4)).toContainText('fell', { timeout: 60_000 });
  await expect(events(page)).toContainText('Raiders breaks Gate 4 (outer wall, left)');
  await expect(gate(page, 6)).toContainText('1.90M');
  await expect(page.getByTestId('marker-1')).toHaveAttribute('data-pending', 'false');

  await expectSaved(page);
  await page.reload();
  await expect(scriptLines(page)).toHaveCount(2);
});

test('seeking goes both ways, and an order in the past re-runs the battle', async ({ page }) => {
  await openScenario(page, drill({ attacking: [at(0, 'attack', 1, GATE_5)] }));
  await seek(page, '4:00');
  await expect(gate(page, 5)).toContainText('fell');
  const mark = await page.getByTestId('milestone').first().boundingBox();
  await page.mouse.move(mark.x, mark.y + 5);
  await expect(page.getByTestId('preview')).toContainText(
    'Raiders breaks Gate 5 (outer wall, centre)',
  );
  const before = await finalHash(page);
  await tab(page, 'Battle').click();

  await button(page, 'To the start').click();
  await expect(gate(page, 5)).toContainText('1.90M');
  await clickTile(page, GATE_4);
  await seek(page, '4:00');
  await expect(gate(page, 4)).toContainText('fell');
  await expect(gate(page, 5)).toContainText('1.90M');

  await button(page, 'Undo').click();
  await expect(gate(page, 5)).toContainText('fell');
  await expect(clock(page)).toHaveText('4:00');
  expect(await finalHash(page)).toBe(before);
});

test('a script line is written in the list, and waits for its event', async ({ page }) => {
  await openScenario(page, drill({ attacking: [at(0, 'attack', 1, GATE_5)] }));
  await button(page, 'Add an order').click();
  await page.getByLabel('When').selectOption('At a time');
  await type(page, 'Time', 'soon');
  await expect(page.getByText('Type minutes and seconds')).toBeVisible();
  await page.getByLabel('When').selectOption('When Gate 5 (outer wall, centre) falls');
  await page.getByLabel('Where', { exact: true }).selectOption('Gate 4 (outer wall, left)');
  await expect(scriptLines(page).last()).toContainText('1): attack Gate 4');
  await button(page, 'Pick on the map').click();
  await clickTile(page, GATE_6);
  await expect(scriptLines(page).last()).toContainText(/Gate 5 falls.*1\): attack Gate 6/);
  await seek(page, '4:50');
  await expect(gate(page, 6)).toContainText('fell');

  await button(page, 'Delete the order').click();
  await expect(gate(page, 6)).toContainText('1.90M');
  await expect(group(page, 1)).toContainText('auto');

  await seek(page, '0:03');
  await expect(group(page, 1)).not.toContainText('auto');
  await button(page, 'Hand back to the built-in commander').click();
  await seek(page, '0:25');
  await expect(events(page)).toContainText('Ram (group 1): follow the built-in commander');
  await expect(group(page, 1)).toContainText('auto');
});

test('a defender opens a gate, and the teleport tool follows it', async ({ page }) => {
  await openScenario(page, drill());
  const key = page.getByTestId('teleport-key');
  await button(page, 'Teleport').click();
  await page.route('**/trials.worker*', (route) => route.abort(), { times: 1 });
  await button(page, 'Where walls can be jumped').click();
  await expect(messages(page)).toContainText('could not be loaded');
  await expect(key).not.toContainText('Searching');
  await button(page, 'Where walls can be jumped').click();
  await clickTile(page, [67, 112]);
  await hoverTile(page, [67, 117]);
  await expect(mapOf(page)).toContainText('Closed Gate 4 blocks this teleport');
  await expect(key).toContainText(/Closed Gate 4 blocks \d+ tiles/);
  await expect(key).toContainText(/A wall can be jumped from \d+ tiles.*Approximate/);

  await page.getByLabel('You command').selectOption('Guards (defends)');
  await button(page, 'Open Gate 4').click();
  await expect(gate(page, 4)).toContainText('will open');
  await seek(page, '0:02');
  await expect(key).not.toContainText('Closed Gate 4');
  await hoverTile(page, GATE_4);
  await expect(inspector(page)).toContainText('Gate 4 (outer wall, left) · open');
  await expect(inspector(page).getByRole('row', { name: /Attack/ })).toHaveText('Attack+40');

  await button(page, 'Fit the whole map').click();
  await clickTile(page, [-3, 128]);
  await expect(key).not.toContainText('From');
});

test("the commander's view has no enemies and no health", async ({ page }) => {
  await openScenario(page, drill());
  await seek(page, '0:30');
  const twin = page.getByRole('list', { name: 'On the map' });
  await expect(twin).toContainText('17 players in view');
  await expect(page.getByTestId('group-label')).toHaveCount(2);
  await expect(page.getByTestId('rival-marker')).toHaveCount(1);

  await page.getByRole('radio', { name: "Commander's view" }).check();
  await expect(twin.getByRole('listitem')).toHaveText([
    '12 players in view',
    'Ram (group 1): wait at 80, 104',
  ]);
  await expect(gate(page, 5)).toHaveText(/centre\s*closed$/);
  await expect(page.getByTestId('group-label')).toHaveCount(0);
  await expect(page.getByTestId('rival-marker')).toHaveCount(0);
  await expect(events(page)).not.toContainText('Guards');
});

test('a crash of the simulator or a panel loses nothing', async ({ page }) => {
  await openScenario(page, drill());
  await seek(page, '0:20');
  await clickTile(page, GATE_5);
  await expect(scriptLines(page)).toHaveCount(2);
  const simulator = page.workers().findLast((worker) => worker.url().includes('rehearsal'));
  await simulator.evaluate(() => {
    Uint16Array.prototype.slice = () => {
      throw new RangeError('Out of memory');
    };
  });
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText(/The simulator stopped.*Out of memory/);
  await button(page, 'Start it again').click();
  await expect(clock(page)).toHaveText(/0:2\d/);
  await seek(page, '4:00');
  await expect(gate(page, 5)).toContainText('fell');

  // Only a row's editor scrolls itself into view.
  await page.evaluate(() => {
    HTMLLIElement.prototype.scrollIntoView = () => {
      throw new Error('Broken panel');
    };
  });
  await scriptLines(page).last().getByRole('button').click();
  await expect(page.getByRole('alert')).toContainText(/Orders stopped working.*Broken panel/);
  await expect(gate(page, 5)).toContainText('fell');
  await button(page, 'Try again').click();
  await expect(scriptLines(page)).toHaveText([/1\): wait/, /1\): attack Gate 5/]);
});

test('a paused map draws no frames, and one that is left holds no memory @webgl', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.started = [];
    window.Worker = class extends Worker {
      constructor(...script) {
        super(...script);
        window.started.push(new WeakRef(this));
      }
    };
  });
  await openScenario(page, drill({ attacking: [at(0, 'attack', 1, GATE_5)] }));
  await finalHash(page);
  await button(page, 'Play').click();
  await expect(clock(page)).not.toHaveText('0:00');
  await button(page, 'Pause').click();
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const ask = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (draw) => (count++, ask(draw));
      for (let frame = 0; frame < 10; frame++) await new Promise((resolve) => ask(resolve));
      window.requestAnimationFrame = ask;
      return count;
    });
  await expect.poll(framesAskedFor).toBe(0);

  // Whatever keeps a worker keeps its listeners, and through them the whole battle.
  await page.getByRole('link', { name: 'Almanac' }).click();
  const workersKept = async () => {
    await page.requestGC();
    return page.evaluate(() => window.started.filter((worker) => worker.deref()).length);
  };
  await expect.poll(workersKept).toBe(0);
});

test('a click on the river orders the group to its bank, as one undo', async ({ page }) => {
  await openScenario(page, drill());
  await seek(page, '0:10');
  await clickTile(page, [82, 80]);
  await expect(scriptLines(page)).toHaveText([/wait/, /attack at 81, 80/]);
  await expect(page.getByText('On blocked ground')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(scriptLines(page)).toHaveText([/wait/]);
});

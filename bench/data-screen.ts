import type { Page } from '@playwright/test';
import { cell, showBuildingsTable } from '../e2e/data/designer';
import { messages, pasteText } from '../e2e/page';
import type { BuildingType } from '../src/engine/data/city-schema';
import { writeSheet } from '../src/engine/drafts/spreadsheet/csv';
import { formatNumber } from '../src/engine/words';
import { cityRules } from '../test/data';
import { bundled, sheet } from '../test/drafts';
import { busyMs, newPage, withBrowser } from './browser';
import { median, ms, type Row } from './measure';

const TABLE_ROWS = [150, 1500];
const EDITS = 15;

function buildingsTable(length: number): string {
  const { buildings } = cityRules;
  const rows = Array.from({ length }, (_, row): BuildingType => {
    const type = buildings[row % buildings.length]!;
    if (row < buildings.length) return type;
    return { ...type, id: `${type.id}-${row}`, code: row + 1, name: `${type.name} ${row}` };
  });
  return writeSheet({ ...bundled, 'buildings.json': rows }, sheet('buildings'), '\t');
}

/** Waits for the lint too, so that its answer is counted. A worker answers only between its jobs. */
async function enter(page: Page): Promise<void> {
  await page.keyboard.press('Enter');
  await Promise.all(page.workers().map((worker) => worker.evaluate('0')));
}

/** Types into the cell, and into each one that Enter then leads to. */
async function editMs(page: Page, label: string): Promise<string> {
  await busyMs(page, () => cell(page, label).focus());
  const edits: number[] = [];
  for (let edit = 1; edit <= EDITS; edit++) {
    await page.keyboard.press('ControlOrMeta+a');
    await busyMs(page, () => page.keyboard.insertText(String(edit)));
    edits.push(await busyMs(page, () => enter(page)));
  }
  return ms(median(edits));
}

async function pasteAndEdit(page: Page, length: number): Promise<Row[]> {
  const table = buildingsTable(length);
  await busyMs(page, () => showBuildingsTable(page));
  const paste = await busyMs(page, () => pasteText(page, table));
  // A lasting message keeps looking for a place to stand, which is no part of an edit.
  await messages(page).getByRole('button', { name: 'Dismiss' }).last().click();
  await page.mouse.move(0, 0);
  await page.locator('[data-toast]').waitFor({ state: 'detached' });
  const inTable = await editMs(page, 'Forge: Refund percent');
  await page.getByRole('radio', { name: 'Pictures' }).check();
  const byPicture = await editMs(page, 'Rank 1: Gold');
  const buildings = `${formatNumber(length)} buildings`;
  return [
    { work: `Main-thread time to paste a table of ${buildings}`, measured: ms(paste) },
    {
      work: `Main-thread time for an edit among ${buildings}, with saving`,
      measured: `${inTable} in the table, ${byPicture} beside the picture`,
      target: length === TABLE_ROWS[0] ? '16 ms' : undefined,
    },
  ];
}

export function dataScreenBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const rows: Row[] = [];
    for (const length of TABLE_ROWS) {
      const page = await newPage(browser);
      await page.goto(`${url}#/data`);
      rows.push(...(await pasteAndEdit(page, length)));
      await page.close();
    }
    return rows;
  });
}

import type { Page } from '@playwright/test';
import { cell } from '../e2e/data/designer';
import { pasteText } from '../e2e/page';
import type { BuildingType } from '../src/engine/data/city-schema';
import { writeSheet } from '../src/engine/drafts/spreadsheet/csv';
import { formatNumber } from '../src/engine/words';
import { cityRules } from '../test/data';
import { bundled, sheet } from '../test/drafts';
import { busyMs, newPage, withBrowser } from './browser';
import { median, ms, type Row } from './measure';

const TABLE_ROWS = [150, 2000];
const EDITS = 5;

function buildingsTable(length: number): string {
  const { buildings } = cityRules;
  const rows = Array.from({ length }, (_, row): BuildingType => {
    const type = buildings[row % buildings.length]!;
    if (row < buildings.length) return type;
    return { ...type, id: `${type.id}-${row}`, code: row + 1, name: `${type.name} ${row}` };
  });
  return writeSheet({ ...bundled, 'buildings.json': rows }, sheet('buildings'), '\t');
}

async function pasteAndEdit(page: Page, length: number): Promise<Row> {
  const table = buildingsTable(length);
  await busyMs(page, () => cell(page, 'Forge: Refund percent').focus());
  const paste = await busyMs(page, () => pasteText(page, table));
  const edits: number[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.keyboard.insertText(String(edit));
    edits.push(await busyMs(page, () => page.keyboard.press('Enter')));
  }
  return {
    work: `Main-thread time to paste a table of ${formatNumber(length)} buildings, with lint and saving`,
    measured: `${ms(paste)}, then ${ms(median(edits))} for an edit`,
  };
}

export function dataScreenBench(): Promise<Row[]> {
  return withBrowser(async (browser, url) => {
    const rows: Row[] = [];
    for (const length of TABLE_ROWS) {
      const page = await newPage(browser);
      await page.goto(`${url}#/data`);
      rows.push(await pasteAndEdit(page, length));
      await page.close();
    }
    return rows;
  });
}

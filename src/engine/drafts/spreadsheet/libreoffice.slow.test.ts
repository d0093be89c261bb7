import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { bundled, edited, sheet } from '../../../../test/drafts';
import { SHEETS } from '../sheets/sheet';
import { writeSheet } from './csv';
import { readCsv } from './transfer';

const UTF_8 = 76;
const QUOTE = 34;
const US_ENGLISH = 1033;

const settingsFor = (locale) => `<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
  <item oor:path="/org.openoffice.Setup/L10N">
    <prop oor:name="ooSetupSystemLocale"><value>${locale}</value></prop>
  </item>
</oor:items>`;

const textCell = (text) =>
  `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
const goldCell = (formula) =>
  `<table:table-cell table:style-name="gold" table:formula="of:=${formula}"/>`;
const rowOf = (cells) => `<table:table-row>${cells.join('')}</table:table-row>`;
const namespace = (prefix, name = prefix) =>
  `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`;

/** A designer's own workbook: a title, and prices that are formulas, shown with thousands and cents. */
const workbook = `<?xml version="1.0"?>
<office:document ${['office', 'table', 'text', 'style'].map((each) => namespace(each)).join(' ')}
  ${namespace('number', 'datastyle')} xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
  office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
  <office:automatic-styles>
    <number:number-style style:name="money">
      <number:number number:decimal-places="2" number:min-decimal-places="2" number:min-integer-digits="1" number:grouping="true"/>
    </number:number-style>
    <style:style style:name="gold" style:family="table-cell" style:data-style-name="money"/>
  </office:automatic-styles>
  <office:body><office:spreadsheet><table:table table:name="Ranks">
    ${rowOf([textCell('Spring prices')])}
    ${rowOf(['Rank', 'Gold'].map(textCell))}
    ${bundled['city-ranks.json'].map(({ gold }, row) => rowOf([textCell(row + 1), goldCell(`${gold}*2`)])).join('')}
  </table:table></office:spreadsheet></office:body>
</office:document>`;

const exported = edited((_, type) => {
  type('forge').name = '=1+1';
  type('well').name = 'Brunnen; "groß", 우물';
});

/** Opens each exported table, and the workbook, in Calc under a locale, and saves them as CSV. */
async function savedByCalc(locale, separator) {
  const folder = await mkdtemp(join(tmpdir(), 'bastide-calc-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const profile = join(folder, 'profile');
  await mkdir(join(profile, 'user'), { recursive: true });
  await writeFile(join(profile, 'user', 'registrymodifications.xcu'), settingsFor(locale));
  const calc = (...options) =>
    promisify(execFile)(
      'soffice',
      [`-env:UserInstallation=${pathToFileURL(profile).href}`, '--headless', ...options],
      { cwd: folder },
    );

  await writeFile(join(folder, 'prices.fods'), workbook);
  for (const each of SHEETS) {
    await writeFile(join(folder, `${each.id}.csv`), `\uFEFF${writeSheet(exported, each, ',')}`);
  }
  const files = (ending) => SHEETS.map(({ id }) => `${id}.${ending}`);
  await calc(
    `--infilter=CSV:44,${QUOTE},${UTF_8},1,,${US_ENGLISH}`,
    '--convert-to',
    'ods',
    ...files('csv'),
  );
  const asShown = `csv:Text - txt - csv (StarCalc):${separator.charCodeAt(0)},${QUOTE},${UTF_8}`;
  await calc('--convert-to', asShown, '--outdir', 'saved', 'prices.fods', ...files('ods'));
  return (id) => readFile(join(folder, 'saved', `${id}.csv`), 'utf8');
}

test.each([
  ['en-US', ',', /"3,000\.00"/],
  ['de-DE', ';', /;3\.000,00/],
  ['fr-FR', '\t', /\t3\s000,00/],
])(
  'tables that LibreOffice saves under %s come back whole',
  { timeout: 300_000 },
  async (locale, separator, price) => {
    const saved = await savedByCalc(locale, separator);
    // Rank and Gold are columns of two tables, so the open one decides.
    const open = sheet('city-ranks');
    const read = async (id, data) =>
      readCsv({ base: bundled, data, sheet: open }, `${id}.csv`, await saved(id));

    for (const each of SHEETS) {
      expect(await read(each.id, exported)).toMatchObject({ sheet: each, remarks: [] });
      expect((await read(each.id, exported)).data).toEqual(exported);
    }
    expect((await read('buildings', bundled)).data).toEqual(exported);

    expect(await saved('prices')).toMatch(price);
    expect((await read('prices', bundled)).data).toEqual(
      edited((table) => table('city-ranks').forEach((rank) => (rank.gold *= 2))),
    );
  },
);

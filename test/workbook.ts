import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function sheetXml(rows) {
  const cell = (text, column, row) =>
    `<c r="${String.fromCodePoint(65 + column)}${row}"${typeof text === 'number' ? `><v>${text}</v>` : text.error ? ` t="e"><v>${text.error}</v>` : ` t="inlineStr"><is><t>${text}</t></is>`}</c>`;
  const xml = rows.map(
    (cells, index) =>
      `<row r="${index + 1}">${cells.map((text, column) => cell(text, column, index + 1)).join('')}</row>`,
  );
  return `<worksheet><sheetData>${xml.join('')}</sheetData></worksheet>`;
}

/** The least that passes for an .xlsx file. Each sheet is a list of rows. `{ error }` is a formula that failed. */
export function workbookOf(...sheets) {
  const each = (write) => sheets.map((_, index) => write(index + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((n) => `<sheet name="Sheet ${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, index) => [`xl/worksheets/sheet${index + 1}.xml`, sheetXml(rows)]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
    { level: 1 },
  );
}

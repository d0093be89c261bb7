import Papa from 'papaparse';
import { InputError } from '../../input-error';
import { SHEETS, type Sheet, type Workbook } from '../sheets/sheet';
import { findTables } from './find-table';
import { readCsv, type Transfer } from './transfer';
import { worksheetsOf, type Worksheet } from './worksheets';

const SPREADSHEET_DIGITS = 15;

/** As a spreadsheet rounds a formula's result. A fourth decimal keeps 1.125 from reading as 1,125. */
function numberText(value: number): string {
  return `${Number(value.toPrecision(SPREADSHEET_DIGITS))}`.replace(/\.\d{3}$/, '$&0');
}

/** With its empty rows, so that an error names a row as the spreadsheet does. */
function csvOf({ rows }: Worksheet): string {
  return rows
    .map(({ number, cells }, index) => {
      const gap = '\n'.repeat(number - (rows[index - 1]?.number ?? 1));
      return gap + Papa.unparse([cells]);
    })
    .join('');
}

/** Each worksheet that holds a table is read as a CSV file would be. Gives the reader for a draft. */
export async function openXlsx(
  name: string,
  bytes: Uint8Array,
): Promise<(workbook: Workbook) => Transfer> {
  const worksheets = (await worksheetsOf(name, bytes, numberText)).filter(({ rows }) => rows[0]);
  return (workbook) => {
    let { data } = workbook;
    const read = new Map<Sheet, string>();
    const remarks: string[] = [];
    for (const worksheet of worksheets) {
      const [source, text] = [`${name}, sheet ${worksheet.name}`, csvOf(worksheet)];
      if (findTables(data, SHEETS, source, text).length === 0) {
        remarks.push(`The sheet ${worksheet.name} holds no table, and is left out.`);
        continue;
      }
      const { sheet, ...transfer } = readCsv({ ...workbook, data }, source, text);
      if (read.has(sheet)) {
        const both = `${read.get(sheet)} and ${worksheet.name}`;
        throw new InputError(name, `the sheets ${both} both hold ${sheet.title}. Keep one`);
      }
      read.set(sheet, worksheet.name);
      remarks.push(...transfer.remarks);
      data = transfer.data;
    }
    const sheets = [...read.keys()];
    if (!sheets[0]) throw new InputError(name, "has no sheet with a table's header");
    const summary = `Read ${name} into ${sheets.map(({ title }) => title).join(', ')}.`;
    return { data, sheet: sheets[0], summary, remarks };
  };
}

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import type { SheetRow } from './csv';
import { InputError } from '../../input-error';
import { sumOf } from '../../lists';
import { formatNumber } from '../../words';

const UNPACKED_MEGABYTES = 20;
const MOST_CELLS = 2_000_000;
/** A sheet may end on the format's last row, with nothing in it but a style. */
const EMPTY_ROW = /<row\s[^<>]{0,400}(\/>|><\/row>)/g;
const ERROR_TYPE = /(<(?:\w{1,9}:)?c\s[^<>]{0,400}?\bt=["'])e(?=["'])/g;
const ADDRESS = /\sr\s{0,9}=\s{0,9}["']([^"']{0,20})/g;

export interface Worksheet {
  name: string;
  /** Those that hold something. */
  rows: SheetRow[];
}

/** The cells of an .xlsx file, as text. */
export async function worksheetsOf(
  source: string,
  bytes: Uint8Array,
  numberText: (value: number) => string = String,
): Promise<Worksheet[]> {
  if (bytes.length === 0) throw new InputError(source, 'is empty');
  try {
    const parts = unpack(source, bytes);
    if (sumOf(parts, ([, xml]) => cellsIn(xml)) > MOST_CELLS)
      throw new InputError(source, `spans over the limit of ${formatNumber(MOST_CELLS)} cells`);
    return (await readWorkbook(withErrorsAsText(parts))).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((cells, index) =>
        cells.some((cell) => cell !== null)
          ? {
              number: index + 1,
              cells: cells.map((cell) =>
                typeof cell === 'number' ? numberText(cell) : cellText(cell),
              ),
            }
          : [],
      ),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      source,
      'is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV',
    );
  }
}

/** The text of each part, by name. Pictures and the like are left out. */
function unpack(source: string, bytes: Uint8Array): [name: string, xml: string][] {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > UNPACKED_MEGABYTES * 1_000_000)
        throw new InputError(source, `unpacks to over the limit of ${UNPACKED_MEGABYTES} MB`);
      return /\.(xml|rels)$/.test(name);
    },
  });
  return Object.entries(parts).map(([name, part]) => [name, strFromU8(part)]);
}

/** The library reads #DIV/0! as an empty cell, which in some columns is a value. */
function withErrorsAsText(parts: [name: string, xml: string][]): Uint8Array {
  const mended = parts.map(([name, xml]) => [name, strToU8(xml.replaceAll(ERROR_TYPE, '$1str'))]);
  return zipSync(Object.fromEntries(mended), { level: 0 });
}

function cellText(cell: unknown): string {
  return cell === null ? '' : typeof cell === 'string' ? cell : JSON.stringify(cell);
}

/** The library makes every row and cell up to the furthest, so a small file can ask for a vast table. */
function cellsIn(xml: string): number {
  if (!xml.includes('sheetData')) return 0;
  const { columns, rows } = extentOf(xml.replaceAll(EMPTY_ROW, ''));
  return Math.max(columns * rows, extentOf(xml).rows);
}

function extentOf(xml: string): { columns: number; rows: number } {
  let [columns, rows] = [1, 1];
  for (const [, address = ''] of xml.matchAll(ADDRESS)) {
    const [, letters, row] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
    if (letters === undefined) throw new RangeError(`${address} is no cell`);
    const column = Array.from(letters).reduce((sum, one) => 26 * sum + parseInt(one, 36) - 9, 0);
    [columns, rows] = [Math.max(columns, column), Math.max(rows, Number(row))];
  }
  return { columns, rows };
}

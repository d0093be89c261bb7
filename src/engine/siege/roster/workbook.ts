import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../input-error';

const UNPACKED_MEGABYTES = 20;
/** The library fills in every cell up to the furthest. */
const FAR_CELL =
  /<(\w+:)?c\s[^>]{0,200}?\br=["']([A-Z]{3}|[A-Z]+\d{5})|<(\w+:)?row\s[^>]{0,200}?\br=["']\d{8}/;
const MOST_SHEETS = 20;

export interface Worksheet {
  name: string;
  rows: string[][];
}

/** The cells of an .xlsx file, as text. */
export async function worksheetsOf(source: string, bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    refuseHuge(source, bytes);
    return (await readWorkbook(bytes)).map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map(cellText)),
    }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      source,
      'is damaged, or is not an .xlsx workbook. Save it as .xlsx or CSV',
    );
  }
}

function cellText(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString() : String((cell as string | null) ?? '');
}

function refuseHuge(source: string, bytes: Uint8Array): void {
  let size = 0;
  const sheets = Object.values(
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size > UNPACKED_MEGABYTES * 1_000_000)
          throw new InputError(source, `unpacks to over the limit of ${UNPACKED_MEGABYTES} MB`);
        return name.endsWith('.xml');
      },
    }),
  )
    .map((part) => strFromU8(part))
    .filter((xml) => xml.includes('sheetData'));
  if (sheets.length > MOST_SHEETS)
    throw new InputError(source, `has over the limit of ${MOST_SHEETS} sheets`);
  if (sheets.some((xml) => FAR_CELL.test(xml)))
    throw new InputError(source, 'has cells past the limit of row 9,999 or column ZZ');
}

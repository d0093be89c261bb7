import { isObject } from '../../same';
import { applyChanges } from '../apply';
import { keepInStep } from '../in-step';
import { describeChange } from '../notes';
import { fieldOf, type SheetField } from '../sheets/fields';
import { titleKey } from '../spreadsheet/find-table';
import { importTable } from '../spreadsheet/import-table';
import { changesSinceVersion1 } from './changes';
import { troopSchema, VERSION_1 } from './tables';

/** For each reshaped table, a title that only a spreadsheet from version 1 has. */
const TELLING_TITLES: Record<string, string> = {
  'model.json': 'Defender wave seconds',
  'tactics.json': 'Weights exposed objective',
  'classes.json': 'Structure damage',
};

/** A table from version 1 brings only what its owner changed, so it cannot take today's classes away. */
export const importTableOfAnyVersion: typeof importTable = (data, context) => {
  const { file, isSettings } = context.sheet;
  const telling = TELLING_TITLES[file];
  if (!telling || !context.header.map(titleKey).includes(titleKey(telling)))
    return importTable(data, context);

  const row = isSettings ? fieldLike(VERSION_1[file]) : fieldOf(troopSchema);
  const old = importTable(
    { ...data, ...VERSION_1 },
    { ...context, sheet: { ...context.sheet, row } },
  );
  const applied = applyChanges(data, changesSinceVersion1({ [file]: old.data[file] }));
  const unread = applied.stranded.map((change) => `No longer read: ${describeChange(change)}.`);
  const notice = 'The table is from version 1, so only what differs from that version came in.';
  return { data: keepInStep(data, applied.data), remarks: [notice, ...unread, ...old.remarks] };
};

function fieldLike(value: unknown): SheetField {
  if (!isObject(value)) return { kind: typeof value === 'number' ? 'whole' : 'text' };
  const fields = Object.entries(value).map(([key, part]) => [key, fieldLike(part)]);
  return { kind: 'object', fields: Object.fromEntries(fields) };
}

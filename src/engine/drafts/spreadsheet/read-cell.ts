import { asIdentifier } from '../../documents/fields';
import type { SheetField } from '../sheets/fields';
import { readNumber } from '../../read-number';

const ANY = { min: -Infinity, max: Infinity };
const FLAGS: [RegExp, boolean][] = [
  [/^(yes|y|true|wahr|vrai|verdadero|on|1)$/i, true],
  [/^(no|n|false|falsch|faux|falso|off|0)$/i, false],
];

/**
 * The value that a cell's text stands for. Text that makes no sense there is kept as it is, so that
 * nothing is lost and the linter can say what is wrong with it.
 */
export function readCell(typed: string, field: SheetField, title = ''): unknown {
  // A cell on the screen has one line, and would hide a break or a tab.
  const text = typed
    .normalize('NFC')
    .replaceAll(/[\t\n\r]+|\u00A0/g, ' ')
    .trim();
  if (text === '' && field.absent) return field.absent === 'null' ? null : undefined;
  switch (field.kind) {
    case 'whole':
    case 'decimal':
      return text === '' ? undefined : readFigure(withoutUnit(text, title), field);
    case 'flag':
      return FLAGS.find(([words]) => words.test(text))?.[1] ?? text;
    case 'text':
    case 'colour': {
      // An East Asian keyboard types full-width letters, which no id or choice has.
      const plain = text.normalize('NFKC');
      if (field.isId) return asIdentifier(plain);
      return field.choices?.find((choice) => choice.toLowerCase() === plain.toLowerCase()) ?? text;
    }
    case 'list':
      if (text.startsWith('[')) return readJson(text);
      return text
        .split(/[,;]/)
        .flatMap((item) => (item.trim() ? [readCell(item, field.item!)] : []));
    default:
      return readJson(text);
  }
}

/** "250 ms" is 250 under the title "Step ms". Any other unit stays, since it may need converting. */
function withoutUnit(text: string, title: string): string {
  const [, figure, unit] = /^(.*\d) ?([a-z]+)$/.exec(text.toLowerCase()) ?? [];
  return figure && title.toLowerCase().split(' ').includes(unit!) ? figure : text;
}

function readFigure(text: string, field: SheetField): number | string {
  const decimals = field.kind === 'decimal';
  // A column of fractions holds 30 % as 0.3.
  if (decimals && text.endsWith('%')) {
    const percent = readFigure(text.slice(0, -1).trim(), { kind: 'decimal', most: 100 });
    return typeof percent === 'number' ? Number(`${percent}e-2`) : text;
  }
  // The accounting formats write −50 as (50) or 50-.
  const digits = text
    .normalize('NFKC')
    .replace(/^\((\d.*)\)$|^(\d.*)-$/, '-$1$2')
    .replace(/\s*%$/, '');
  if (/^[-+]?\d+([.,]\d+)?e[-+]?\d\d?$/i.test(digits)) return Number(digits.replace(',', '.'));
  // Where fractions are allowed, 4,500 is as likely four and a half, unless the column ends below 4500.
  if (decimals && /^[1-9]\d{0,2},\d{3}$/.test(digits)) {
    const mayBeThousands = Number(digits.replace(',', '')) <= (field.most ?? Infinity);
    return mayBeThousands ? text : Number(digits.replace(',', '.'));
  }
  // A spreadsheet may show 1500 as 1.500,00. A real fraction is read too, for the schema to refuse.
  const readings = [
    readNumber(digits.replace(/[.,]00?$/, ''), { ...ANY, decimals }),
    readNumber(digits, { ...ANY, decimals: true }),
  ];
  return readings.find((reading) => typeof reading === 'number') ?? text;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

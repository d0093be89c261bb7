import { groupBy } from '../lists';
import { capitalised } from '../words';
import { locate } from './apply';
import type { Difference } from './diff';
import type { Change } from './draft';
import { escapeMarkdown } from './markdown';
import { fieldName, placeName, rowName, valueInWords } from './naming';
import { titleOf } from './registry';
import { idOf, listAt, valueAt, type DataSet, type Path } from './values';
import { isObject, isSame } from '../same';

export interface Note {
  table: string;
  /** "Rank 3, radius: 12 → 10". Worded when it is read, since a screen counts more notes than it shows. */
  readonly text: string;
  at: Path;
}

export function notesOf(before: DataSet, after: DataSet, differences: Difference[]): Note[] {
  const telling = differences.filter(({ change }) => !onlyPlacesNewRows(before, change));
  return telling.map((difference) => ({
    table: titleOf(difference.at[0]),
    get text() {
      return sentenceOf(before, after, difference);
    },
    at: difference.at,
  }));
}

function sentenceOf(before: DataSet, after: DataSet, { change, at }: Difference): string {
  const isNewRow = change.op === 'add' && typeof at.at(-1) === 'number' && isObject(change.value);
  const { rows, field } = placeName(after, isNewRow ? at.slice(0, -1) : at);
  const deed = isNewRow ? addition(at, change.value) : deedOf(before, change, at);
  return capitalised(
    [[...rows, field].filter(Boolean).join(', '), deed].filter(Boolean).join(': '),
  );
}

function onlyPlacesNewRows(before: DataSet, change: Change): boolean {
  if (change.op !== 'order') return false;
  const [old, now] = [
    listAt(before, locate(before, change.path)!).map(idOf),
    new Set<unknown>(change.ids),
  ];
  const known = new Set(old);
  return isSame(
    old.filter((id) => now.has(id)),
    change.ids.filter((id) => known.has(id)),
  );
}

function addition(at: Path, row: unknown): string {
  const name = rowName(at.slice(0, -1), row, at.at(-1) as number);
  const figures = { ...Object(row), id: null, code: null, name: null };
  return `added ${name} ${valueInWords(figures)}`.replace(/ \(\)$/, '');
}

function deedOf(before: DataSet, change: Change, at: Path): string {
  switch (change.op) {
    case 'set':
      return `${valueInWords(change.was)} → ${valueInWords(change.value)}`;
    case 'add':
      return `set to ${valueInWords(change.value)}`;
    case 'order':
      return 'put in a new order';
    case 'remove': {
      const step = change.path.at(-1);
      if (typeof step === 'string') return 'removed';
      const row = change.was ?? valueAt(before, locate(before, change.path) ?? []);
      // Rows removed together all name the same position, since each moves up into it.
      const index = listAt(before, locate(before, change.path.slice(0, -1)) ?? []).indexOf(row);
      return `removed ${isObject(row) ? rowName(at, row, index) : valueInWords(row)}`;
    }
  }
}

/** For a change that has no place in the data: "Buildings: forge ranks 1 gold". */
export function targetOf({ path: [file, ...steps] }: Change): string {
  const plain = steps.map((step) => (typeof step === 'object' ? String(step.id) : step));
  return `${titleOf(file)}: ${fieldName(plain)}`.slice(0, 200);
}

/** As Markdown, which also reads well as plain text. */
export function patchNotes(name: string, notes: readonly Note[]): string {
  const sections = [...groupBy(notes, ({ table }) => table)].map(([table, own]) =>
    [`## ${table}\n`, ...own.map(({ text }) => `- ${escapeMarkdown(text)}`)].join('\n'),
  );
  return `${[`# ${escapeMarkdown(name)}`, ...sections].join('\n\n')}\n`;
}

import { groupBy } from '../lists';
import { memoised } from '../memoised';
import { capitalised } from '../words';
import type { Difference } from './diff';
import type { Change, Draft } from './draft';
import { escapeMarkdown } from './markdown';
import { fieldName, namePath, rowName, valueInWords } from './naming';
import { titleOf } from './registry';
import type { DataSet, Path } from './values';
import { isObject } from '../same';

export interface PatchNote {
  table: string;
  /** "Rank 3, radius: 12 → 10". Worded when it is read, since a screen counts more notes than it shows. */
  readonly text: string;
  at: Path;
  /** Tells it from the draft's other notes. */
  readonly key: string;
}

const DEEDS = { add: 'added', remove: 'removed', order: 'put in a new order' };

export function notesOf(after: DataSet, differences: Difference[]): PatchNote[] {
  return differences.map((difference) => ({
    table: titleOf(difference.at[0]),
    get text() {
      return sentenceOf(after, difference);
    },
    at: difference.at,
    get key() {
      return JSON.stringify([difference.op, difference.at, difference.formerPlace]);
    },
  }));
}

function sentenceOf(after: DataSet, difference: Difference): string {
  const { op, at, value } = difference;
  const isNewRow = op === 'add' && typeof at.at(-1) === 'number' && isObject(value);
  const { rows, field } = namePath(after, isNewRow ? at.slice(0, -1) : at);
  const deed = isNewRow ? addition(at, value) : deedOf(difference);
  return capitalised(
    [[...rows, field].filter(Boolean).join(', '), deed].filter(Boolean).join(': '),
  );
}

/** A long draft's list is read again at every edit, with most of its new rows as they were. */
const figuresInWords = memoised((row: object): string =>
  valueInWords({ ...row, id: null, code: null, name: null }),
);

function addition(at: Path, row: object): string {
  const name = rowName(at.slice(0, -1), row, at.at(-1) as number);
  return `added ${name} ${figuresInWords(row)}`.replace(/ none$/, '');
}

function deedOf({ op, at, was, value, formerPlace }: Difference): string {
  switch (op) {
    case 'set':
      return `${valueInWords(was)} → ${valueInWords(value)}`;
    case 'add':
      return `set to ${valueInWords(value)}`;
    case 'order':
      return DEEDS.order;
    case 'remove':
      if (formerPlace === undefined) return `${valueInWords(was)} → nothing`;
      return `removed ${isObject(was) ? rowName(at, was, formerPlace) : valueInWords(was)}`;
  }
}

/** For a change that has no place in the data: "Buildings: forge ranks 1 gold". */
function targetOf({ path: [file, ...steps] }: Change): string {
  const plain = steps.map((step) => (typeof step === 'object' ? String(step.id) : step));
  return [titleOf(file), fieldName(plain)].filter(Boolean).join(': ').slice(0, 200);
}

/** The same with its figures: "Player model: defender wave seconds, 68 → 45". */
export function describeChange(change: Change): string {
  if (change.op !== 'set') return `${targetOf(change)}, ${DEEDS[change.op]}`;
  const figures = change.was === undefined ? [change.value] : [change.was, change.value];
  return `${targetOf(change)}, ${figures.map(valueInWords).join(' → ').slice(0, 200)}`;
}

/** As Markdown, which also reads well as plain text. */
export function patchNotes({ name, reason }: Draft, notes: readonly PatchNote[]): string {
  const sections = [...groupBy(notes, ({ table }) => table)].map(([table, own]) =>
    [`## ${table}\n`, ...own.map(({ text }) => `- ${escapeMarkdown(text)}`)].join('\n'),
  );
  const reasons = reason?.split(/\s*\n\s*/).map(escapeMarkdown) ?? [];
  return `${[`# ${escapeMarkdown(name)}`, ...reasons, ...sections].join('\n\n')}\n`;
}

import { figureNote, SOURCES, type FigureNote, type Source } from '../data/figure-schema';
import { idOf, listAt, valueAt, type DataSet, type Path } from './values';

export const SOURCE_WORDS: Record<Source, string> = {
  game: "The game's",
  guides: "Players' guides",
  guess: 'Our guess',
};

export const NOTE_TITLES = ['Unit', 'Source', 'What it does'];

/** What figures.json says of the figure at this path, or of the one that holds it. */
export function noteAt(data: DataSet, [file, ...steps]: Path): FigureNote | undefined {
  const table = String(file).replaceAll(/^.*\/|\.json$/g, '');
  const id = `${[table, ...steps.filter((step) => typeof step === 'string')].join('.')}.`;
  const row = listAt(data, ['figures.json']).find((note) => id.startsWith(`${idOf(note)}.`));
  return row === undefined ? undefined : figureNote.safeParse(row).data;
}

/** A row may name a source of its own, as a build does. The less sure of that and the note's holds. */
export function sourceAt(data: DataSet, path: Path): Source | undefined {
  const note = noteAt(data, path);
  const ofRow = valueAt(data, [...path.slice(0, 2), 'source']);
  return note && SOURCES.findLast((source) => source === note.source || source === ofRow);
}

/** For a path such as ['model.json', 'sight'] or ['classes.json', 0, 'reach']. */
export function isGuess(data: DataSet, path: Path): boolean {
  return sourceAt(data, path) === 'guess';
}

import type { ReactNode } from 'react';
import type { FigureNote, Source } from '../../../engine/data/figure-schema';
import { NOTE_TITLES, noteAt, SOURCE_WORDS, sourceAt } from '../../../engine/drafts/figure-notes';
import type { Cell } from '../../../engine/drafts/sheets/grid';
import { useDesign } from '../design';
import styles from './FigureNotes.module.css';

export function NoteHeadings(): ReactNode {
  return NOTE_TITLES.map((title) => (
    <th key={title} scope="col">
      {title}
    </th>
  ));
}

export function NoteCells({ note }: { note?: FigureNote }): ReactNode {
  return (
    <>
      <td className={styles.cell}>{note?.unit}</td>
      <td className={styles.cell}>{note && <SourceTag source={note.source} />}</td>
      <td className={styles.cell} data-long>
        {note?.does}
      </td>
    </>
  );
}

/** For a table with a figure in each column: the note on the cell that is being edited. */
export function CurrentNote({ cell }: { cell?: Cell }): ReactNode {
  const { data } = useDesign();
  const note = cell && noteAt(data, cell.path);
  return (
    <p className={styles.current}>
      {note ? (
        <>
          <SourceTag source={sourceAt(data, cell.path)!} />
          <strong>{note.name}</strong>
          {note.unit && ` (${note.unit})`}. {note.does}
        </>
      ) : (
        'Choose a figure to see what it does. Our guesses are in italics, on stripes.'
      )}
    </p>
  );
}

export function SourceTag({ source }: { source: Source }): ReactNode {
  return (
    <span className={styles.source} data-source={source}>
      {SOURCE_WORDS[source]}
    </span>
  );
}

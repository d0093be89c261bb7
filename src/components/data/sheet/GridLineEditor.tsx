import { memo, type ReactNode } from 'react';
import type { Difference } from '../../../engine/drafts/diff';
import { isGuess, noteAt } from '../../../engine/drafts/figure-notes';
import type { LintFinding } from '../../../engine/drafts/lint/finding';
import type { GridLine } from '../../../engine/drafts/sheets/grid';
import type { Column } from '../../../engine/drafts/sheets/sheet';
import { valueAt, type DataSet, type Path } from '../../../engine/drafts/values';
import { isSame } from '../../../engine/same';
import { CellEditor } from './CellEditor';
import { NoteCells } from './FigureNotes';
import { changeMark, findingWithin } from './marks';

interface GridLineEditorProps {
  data: DataSet;
  line: GridLine;
  columns: Column[];
  /** These two hold only what bears on the line. */
  differences: Difference[];
  findings: LintFinding[];
  /** Where the cursor is, if it is on this line. */
  currentColumn?: number;
  /** A setting is one figure, so its note fits beside it. */
  showsNote: boolean;
  onChange: (path: Path, value: unknown) => void;
}

/** All that decides how a line looks. Every edit gives new data, but leaves most lines as they were. */
function lookOf({ data, line, ...rest }: GridLineEditorProps): unknown[] {
  return [line.name, line.path, valueAt(data, line.path), data['figures.json'], rest];
}

export const GridLineEditor = memo(EditableLine, (a, b) => isSame(lookOf(a), lookOf(b)));

function EditableLine(props: GridLineEditorProps): ReactNode {
  const { data, line, differences, findings, currentColumn, showsNote, onChange } = props;
  const finding = findingWithin(findings, line.path);
  const note = showsNote ? noteAt(data, line.path) : undefined;
  const isCurrent = currentColumn !== undefined;
  return (
    <tr data-current={isCurrent}>
      <th scope="row" data-severity={finding?.severity} title={finding?.message}>
        {note?.name ?? line.name}
        {note && note.name !== line.name && <small>{line.name}</small>}
        {line.hint && <small>{line.hint}</small>}
      </th>
      {line.cells().map((cell, column) => (
        <CellEditor
          key={cell.path.slice(line.path.length).join()}
          cell={cell}
          value={valueAt(data, cell.path)}
          change={changeMark(differences, cell.path)}
          finding={findingWithin(findings, cell.path)}
          isGuess={!showsNote && isGuess(data, cell.path)}
          // Tab goes along the line, and the stops move with it.
          isTabStop={isCurrent && Math.abs(column - currentColumn) <= 1}
          isCurrent={column === currentColumn}
          onChange={onChange}
        />
      ))}
      {showsNote && <NoteCells note={note} />}
    </tr>
  );
}

import { useCallback, type ReactNode } from 'react';
import { isGuess, noteAt } from '../../../engine/drafts/figure-notes';
import { keepInStep } from '../../../engine/drafts/in-step';
import type { GridLine } from '../../../engine/drafts/sheets/grid';
import { valueAt, withValue, type Path } from '../../../engine/drafts/values';
import { editData } from '../../../state/data/drafts';
import { useDesign } from '../design';
import { CellEditor } from './CellEditor';
import { NoteCells } from './FigureNotes';
import { keyOf, type Marks } from './marks';

interface GridLineEditorProps {
  line: GridLine;
  marks: Marks;
  isCurrent: boolean;
  /** A setting is one figure, so its note fits beside it. */
  showsNote: boolean;
}

export function GridLineEditor({
  line,
  marks,
  isCurrent,
  showsNote,
}: GridLineEditorProps): ReactNode {
  const { bundled, data, session } = useDesign();
  const setValue = useCallback(
    (path: Path, value: unknown) =>
      editData(bundled.data, (old) => keepInStep(old, withValue(old, path, value))),
    [bundled],
  );
  const finding = marks.finding(line.path);
  const note = showsNote ? noteAt(data, line.path) : undefined;
  return (
    <tr data-current={isCurrent}>
      <th scope="row" data-severity={finding?.severity} title={finding?.message}>
        {note?.name ?? line.name}
        {note && note.name !== line.name && <small>{line.name}</small>}
      </th>
      {line.cells().map((cell) => (
        <CellEditor
          key={keyOf(cell.path)}
          cell={cell}
          value={valueAt(data, cell.path)}
          change={marks.change(cell.path)}
          finding={marks.finding(cell.path)}
          isGuess={!showsNote && isGuess(data, cell.path)}
          isTabStop={isCurrent}
          readOnly={session.origin === 'shared'}
          onChange={setValue}
        />
      ))}
      {showsNote && <NoteCells note={note} />}
    </tr>
  );
}

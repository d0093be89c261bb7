import { useCallback, type ReactNode } from 'react';
import { keepInStep } from '../../../engine/drafts/in-step';
import type { GridLine } from '../../../engine/drafts/sheets/grid';
import { valueAt, withValue, type Path } from '../../../engine/drafts/values';
import { editData } from '../../../state/data/drafts';
import { useDesign } from '../design';
import { CellEditor } from './CellEditor';
import { keyOf, type Marks } from './marks';

interface LineEditorProps {
  line: GridLine;
  marks: Marks;
  isCurrent: boolean;
}

export function LineEditor({ line, marks, isCurrent }: LineEditorProps): ReactNode {
  const { bundled, data, session } = useDesign();
  const setValue = useCallback(
    (path: Path, value: unknown) =>
      editData(bundled.data, (old) => keepInStep(old, withValue(old, path, value))),
    [bundled],
  );
  const finding = marks.finding(line.path);
  return (
    <tr data-current={isCurrent}>
      <th scope="row" data-severity={finding?.severity} title={finding?.message}>
        {line.name}
      </th>
      {line.cells().map((cell) => (
        <CellEditor
          key={keyOf(cell.path)}
          cell={cell}
          value={valueAt(data, cell.path)}
          change={marks.change(cell.path)}
          finding={marks.finding(cell.path)}
          isTabStop={isCurrent}
          readOnly={session.origin === 'shared'}
          onChange={setValue}
        />
      ))}
    </tr>
  );
}

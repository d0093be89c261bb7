import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { noteAt } from '../../../engine/drafts/figure-notes';
import { keepInStep } from '../../../engine/drafts/in-step';
import type { Grid, GridCursor } from '../../../engine/drafts/sheets/grid';
import { withValue, type Path } from '../../../engine/drafts/values';
import { isSame } from '../../../engine/same';
import { editData } from '../../../state/data/drafts';
import { useDataScreen } from '../../../state/data/screen';
import { useDesign } from '../design';
import { CurrentNote, NoteHeadings } from './FigureNotes';
import styles from './Grid.module.css';
import { GridLineEditor } from './GridLineEditor';
import { keyOf, pathsOverlap } from './marks';
import { Pager, pageLength } from './Pager';

const MOVES: Record<string, [lines: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface GridEditorProps {
  title: string;
  grid: Grid;
  cursor: GridCursor;
  onCursor: (cursor: GridCursor) => void;
  /** The value whose cell is to take the focus. */
  sought?: Path;
}

/** The cell that holds the value, or else the first within it. */
function cursorAt({ lines }: Grid, sought: Path): GridCursor {
  const fits = ({ path }: { path: Path }): boolean => pathsOverlap(sought, path);
  const line = Math.max(0, lines.findIndex(fits));
  return { line, column: Math.max(0, lines[line]?.cells().findIndex(fits) ?? 0) };
}

/** In text, left and right move the caret until it is at the end. */
function leavesControl({ key, target, altKey, shiftKey }: KeyboardEvent): boolean {
  const { selectionStart: start, selectionEnd: end, value } = target as HTMLInputElement;
  if (altKey || shiftKey || (key === 'Enter' && target instanceof HTMLSelectElement)) return false;
  if (typeof start !== 'number' || (start === 0 && end === value.length)) return true;
  return key === 'ArrowLeft' ? end === 0 : key !== 'ArrowRight' || start === value.length;
}

export function GridEditor({ title, grid, cursor, onCursor, sought }: GridEditorProps): ReactNode {
  const { bundled, data, differences, assessment } = useDesign();
  const findings = assessment?.findings ?? [];
  const setValue = useCallback(
    (path: Path, value: unknown) =>
      editData(bundled.data, (old) => keepInStep(old, withValue(old, path, value))),
    [bundled],
  );
  // Every edit makes the columns anew. They are compared once here, and not by each line.
  const [columns, setColumns] = useState(grid.columns);
  if (!isSame(columns, grid.columns)) setColumns(grid.columns);
  const body = useRef<HTMLTableSectionElement>(null);
  const target = useMemo(() => sought && cursorAt(grid, sought), [grid, sought]);
  const length = pageLength(grid);
  const first = length * Math.floor((target ?? cursor).line / length);
  const topCells = grid.lines[0]?.cells() ?? [];
  const hasNotes = topCells.some(({ path }) => noteAt(data, path));
  const { isSettings } = grid;
  const showsNotes = hasNotes && isSettings;

  const controlAt = ({ line, column }: GridCursor): HTMLElement | undefined =>
    body.current?.rows[line - first]?.querySelectorAll<HTMLElement>('input, select')[column];
  const arrive = useEffectEvent((at: GridCursor) => {
    onCursor(at);
    controlAt(at)?.focus();
    useDataScreen.setState({ sought: undefined });
  });
  useEffect(() => target && arrive(target), [target]);

  const listeners = {
    onFocus({ target: control }: { target: Element }): void {
      const cell = control.closest('td')!;
      onCursor({ line: first + cell.closest('tr')!.sectionRowIndex, column: cell.cellIndex - 1 });
    },
    onKeyDown(event: KeyboardEvent): void {
      const move = MOVES[event.key];
      if (!move || !leavesControl(event)) return;
      event.preventDefault();
      const next = { line: cursor.line + move[0], column: cursor.column + move[1] };
      const [control, cell] = [controlAt(next), grid.lines[next.line]?.cells()[next.column]];
      if (control) control.focus();
      else if (cell) {
        // The turn of the page takes this cell away, and only a blur keeps what was typed in it.
        (event.target as HTMLElement).blur();
        useDataScreen.setState({ sought: cell.path });
      }
    },
  };

  return (
    <>
      <div key={first} className={styles.frame}>
        <table className={styles.grid} aria-label={title}>
          <thead>
            <tr>
              <th scope="col">{grid.corner}</th>
              {grid.titles.map((heading, column) => (
                <th key={column} scope="col" data-kind={topCells[column]?.field.kind}>
                  {heading}
                </th>
              ))}
              {showsNotes && <NoteHeadings />}
            </tr>
          </thead>
          <tbody ref={body} {...listeners}>
            {grid.lines.slice(first, first + length).map((line, index) => (
              <GridLineEditor
                key={keyOf(line.path)}
                {...{ data, line, columns }}
                differences={differences.filter(({ at }) => pathsOverlap(at, line.path))}
                findings={findings.filter(({ path }) => pathsOverlap(path, line.path))}
                currentColumn={first + index === cursor.line ? cursor.column : undefined}
                onChange={setValue}
                showsNote={showsNotes}
              />
            ))}
          </tbody>
        </table>
      </div>
      {hasNotes && !isSettings && (
        <CurrentNote cell={grid.lines[cursor.line]?.cells()[cursor.column]} />
      )}
      <Pager
        lines={grid.lines.length}
        length={length}
        first={first}
        onTurn={(line) => onCursor({ ...cursor, line })}
      />
    </>
  );
}

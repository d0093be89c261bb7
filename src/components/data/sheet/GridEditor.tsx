import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Cursor, Grid } from '../../../engine/drafts/sheets/grid';
import type { Path } from '../../../engine/drafts/values';
import { formatNumber } from '../../../engine/words';
import { useDesk } from '../../../state/data/desk';
import { Button } from '../../ui/Button';
import { useDesign } from '../design';
import styles from './Grid.module.css';
import { LineEditor } from './LineEditor';
import { isWithin, keyOf, marksOf } from './marks';

const PAGE = 100;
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
  cursor: Cursor;
  onCursor: (cursor: Cursor) => void;
}

/** The cell that holds the value, or else the first within it. */
function cursorAt({ lines }: Grid, sought: Path): Cursor {
  const fits = ({ path }: { path: Path }): boolean =>
    isWithin(sought, path) || isWithin(path, sought);
  const line = Math.max(0, lines.findIndex(fits));
  return { line, column: Math.max(0, lines[line]?.cells.findIndex(fits) ?? 0) };
}

/** In text, left and right move the caret until it is at the end. */
function leavesControl({ key, target, altKey, shiftKey }: KeyboardEvent): boolean {
  const { selectionStart: start, selectionEnd: end, value } = target as HTMLInputElement;
  if (altKey || shiftKey || (key === 'Enter' && target instanceof HTMLSelectElement)) return false;
  if (typeof start !== 'number' || (start === 0 && end === value.length)) return true;
  return key === 'ArrowLeft' ? end === 0 : key !== 'ArrowRight' || start === value.length;
}

export function GridEditor({ title, grid, cursor, onCursor }: GridEditorProps): ReactNode {
  const { differences, assessment } = useDesign();
  const marks = useMemo(
    () => marksOf(differences, assessment?.findings ?? []),
    [differences, assessment],
  );
  const body = useRef<HTMLTableSectionElement>(null);
  const sought = useDesk((desk) => desk.sought);
  const [asked, setAsked] = useState(PAGE);
  const target = useMemo(() => sought && cursorAt(grid, sought), [grid, sought]);
  const shown = Math.max(asked, (target ?? cursor).line + 2);

  const focus = ({ line, column }: Cursor): void =>
    body.current?.rows[line]?.querySelectorAll<HTMLElement>('input, select')[column]?.focus();
  useEffect(() => {
    if (!target) return;
    focus(target);
    useDesk.setState({ sought: undefined });
  }, [target]);

  const listeners = {
    onFocus({ target: control }: { target: Element }): void {
      const cell = control.closest('td')!;
      onCursor({ line: cell.closest('tr')!.sectionRowIndex, column: cell.cellIndex - 1 });
    },
    onKeyDown(event: KeyboardEvent): void {
      const move = MOVES[event.key];
      if (!move || !leavesControl(event)) return;
      event.preventDefault();
      focus({ line: cursor.line + move[0], column: cursor.column + move[1] });
    },
  };

  return (
    <div className={styles.frame}>
      <table className={styles.grid} aria-label={title}>
        <thead>
          <tr>
            {[grid.corner, ...grid.titles].map((heading, column) => (
              <th key={column} scope="col" data-kind={grid.lines[0]?.cells[column - 1]?.field.kind}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={body} {...listeners}>
          {grid.lines.slice(0, shown).map((line, index) => (
            <LineEditor
              key={keyOf(line.path)}
              line={line}
              marks={marks}
              isCurrent={index === cursor.line}
            />
          ))}
        </tbody>
      </table>
      {grid.lines.length > shown && (
        <Button variant="quiet" onClick={() => setAsked(shown + PAGE)}>
          Show more ({formatNumber(grid.lines.length - shown)} left)
        </Button>
      )}
    </div>
  );
}

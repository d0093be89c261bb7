import { memo, useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { LintFinding } from '../../../engine/drafts/lint/finding';
import type { Cell } from '../../../engine/drafts/sheets/grid';
import { cellText } from '../../../engine/drafts/sheets/sheet';
import { readCell } from '../../../engine/drafts/spreadsheet/read-cell';
import type { Path } from '../../../engine/drafts/values';
import { isSame } from '../../../engine/same';
import { formatNumber } from '../../../engine/words';
import { drafts } from '../../../state/data/drafts';
import { useTypedCell } from '../../../state/data/typed-cell';
import { namesOf } from '../../ui/keys';
import styles from './Grid.module.css';

interface CellEditorProps {
  cell: Cell;
  value: unknown;
  change?: string;
  finding?: LintFinding;
  isGuess: boolean;
  isTabStop: boolean;
  isCurrent: boolean;
  onChange: (path: Path, value: unknown) => void;
}

/** These are for files and links. The designer knows a row by its name. */
const KEY_FIELDS = new Set<unknown>(['id', 'code']);
const WIDEST = 44;
/** A longer list is filled in only in the current cell: a table can offer all its own rows in each. */
const FEW_CHOICES = 50;

/** Every edit makes all the cells anew, so they are compared by value, and only those that differ are drawn. */
export const CellEditor = memo(EditableCell, isSame);

function EditableCell(props: CellEditorProps): ReactNode {
  const { cell, value, change, finding, isGuess, isTabStop, isCurrent, onChange } = props;
  const { path, field, label } = cell;
  const [typed, setTyped] = useState<string>();
  const noteId = useId();
  const isError = finding?.severity === 'error';
  const text = Number.isInteger(value) ? formatNumber(value as number) : cellText(value);

  // A value that is pasted over half-typed text takes its place.
  const [shown, setShown] = useState(text);
  if (text !== shown) {
    setShown(text);
    setTyped(undefined);
  }

  useEffect(() => {
    if (typed === undefined) return undefined;
    useTypedCell.setState({ typed: { path, value: readCell(typed, field) } });
    return () => useTypedCell.setState({ typed: undefined });
  }, [typed, path, field]);

  const commit = (): void => {
    if (typed !== undefined && typed !== text) onChange(path, readCell(typed, field));
    setTyped(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const keys = namesOf(event.nativeEvent);
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape') setTyped(undefined);
    // With nothing half typed, undo belongs to the draft and not to the field.
    const step = keys.includes('mod+z')
      ? 'undo'
      : keys.some((key) => /^mod\+(shift\+z|y)$/.test(key)) && 'redo';
    if (!step || typed !== undefined) return;
    event.preventDefault();
    drafts[step]();
  };
  const shared = {
    'aria-label': label,
    'aria-invalid': isError,
    'aria-describedby': isError ? noteId : undefined,
    title: [change, finding?.message].filter(Boolean).join('. ') || undefined,
    tabIndex: isTabStop ? 0 : -1,
    onKeyDown,
  };

  let control;
  if (field.kind === 'flag' && typeof value === 'boolean') {
    control = (
      <input {...shared} type="checkbox" checked={value} onChange={() => onChange(path, !value)} />
    );
  } else if (field.choices) {
    const choices = isCurrent || field.choices.length <= FEW_CHOICES ? field.choices : [];
    const options = new Set([...(field.absent ? [''] : []), ...choices, text]);
    control = (
      <select
        {...shared}
        value={text}
        onChange={({ target }) => onChange(path, readCell(target.value, field))}
      >
        {[...options].map((option) => (
          <option key={option} value={option}>
            {option || '—'}
          </option>
        ))}
      </select>
    );
  } else {
    control = (
      <input
        {...shared}
        value={typed ?? text}
        style={{ minWidth: `calc(${Math.min(text.length, WIDEST)}ch + 22px)` }}
        data-overflows={text.length > WIDEST || undefined}
        data-typed={typed === undefined ? undefined : true}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        onChange={({ target }) => setTyped(target.value)}
        onFocus={({ target }) => target.select()}
        onBlur={commit}
      />
    );
  }
  return (
    <td
      className={styles.cell}
      data-kind={field.kind}
      data-changed={change && true}
      data-severity={finding?.severity}
      data-key={KEY_FIELDS.has(path.at(-1)) || undefined}
      data-guess={isGuess || undefined}
    >
      <div>
        {field.kind === 'colour' && /^#[\da-f]{6}$/i.test(text) && (
          <i style={{ background: text }} />
        )}
        {control}
      </div>
      {isError && <p id={noteId}>{finding.brief ?? finding.message}</p>}
    </td>
  );
}

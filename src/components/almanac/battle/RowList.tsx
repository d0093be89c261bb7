import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MOST_ROWS } from '../../../state/almanac/inputs';
import { Button, IconButton } from '../../ui/Button';
import styles from './Battle.module.css';

interface RowListProps<Row> {
  /** What one row is, in lower case: "commander". */
  noun: string;
  rows: Row[];
  fresh: Row;
  onChange: (rows: Row[]) => void;
  /** The fields of one row. Only the first row shows its labels. */
  children: (row: Row, edit: (changes: Partial<Row>) => void, hideLabel: boolean) => ReactNode;
}

export function RowList<Row>({
  noun,
  rows,
  fresh,
  onChange,
  children,
}: RowListProps<Row>): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const changeThenFocus = (changed: Row[], selector: string): void => {
    flushSync(() => onChange(changed));
    list.current?.querySelector<HTMLElement>(selector)?.focus();
  };
  return (
    <div ref={list} className={styles.list}>
      {rows.map((row, at) => (
        // The count is in the key so that a removed row's half-typed text does not pass to the next.
        <fieldset
          key={`${at}/${rows.length}`}
          aria-label={`${noun} ${at + 1}`}
          className={styles.row}
        >
          {children(row, (changes) => onChange(rows.with(at, { ...row, ...changes })), at > 0)}
          <IconButton
            icon={X}
            label={`Remove ${noun} ${at + 1}`}
            className={styles.remove}
            onClick={() => changeThenFocus(rows.toSpliced(at, 1), ':scope > button')}
          />
        </fieldset>
      ))}
      <Button
        variant="quiet"
        small
        icon={Plus}
        disabled={rows.length >= MOST_ROWS}
        onClick={() => changeThenFocus([...rows, fresh], 'fieldset:last-of-type select')}
      >
        {rows.length < MOST_ROWS ? `Add ${noun}` : `At most ${MOST_ROWS} rows`}
      </Button>
    </div>
  );
}

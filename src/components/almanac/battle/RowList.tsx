import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { MOST_ARMY_ROWS } from '../../../state/almanac/inputs';
import { bindingsOf, type Bindings, type Bound } from '../../../state/almanac/use-form';
import { Button, IconButton } from '../../ui/Button';
import { whenFieldsValid } from '../../ui/typing';
import styles from './Battle.module.css';

interface RowListProps<Row> extends Bound<Row[]> {
  /** What one row is, in lower case: "commander". */
  noun: string;
  fresh: Row;
  /** The fields of one row. */
  children: (bound: Bindings<Row>) => ReactNode;
}

export function RowList<Row extends object>(props: RowListProps<Row>): ReactNode {
  const { noun, value: rows, fresh, onChange, children } = props;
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
          {children(bindingsOf(row, (changed) => onChange(rows.with(at, changed))))}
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
        disabled={rows.length >= MOST_ARMY_ROWS}
        onClick={() =>
          whenFieldsValid(() => changeThenFocus([...rows, fresh], 'fieldset:last-of-type select'))
        }
      >
        {rows.length < MOST_ARMY_ROWS ? `Add ${noun}` : `At most ${MOST_ARMY_ROWS} rows`}
      </Button>
    </div>
  );
}

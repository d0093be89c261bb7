import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import { Headings } from '../ui/Table';
import styles from './Table.module.css';

interface AlmanacTableProps {
  label: string;
  /** The first column names the row. The rest hold figures. */
  headings: readonly string[];
  className?: string;
  children: ReactNode;
}

export function AlmanacTable({
  label,
  headings,
  className,
  children,
}: AlmanacTableProps): ReactNode {
  return (
    <div className={styles.frame}>
      <table aria-label={label} className={classes(styles.table, className)}>
        <Headings titles={headings} />
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

interface RowProps {
  name: ReactNode;
  /** Under the name. */
  note?: ReactNode;
  isCurrent?: boolean;
  /** Makes the whole row a button. */
  onPick?: () => void;
  children: ReactNode;
}

export function Row({ name, note, isCurrent, onPick, children }: RowProps): ReactNode {
  return (
    <tr aria-current={isCurrent || undefined}>
      <th scope="row">
        {onPick ? (
          <button type="button" className={styles.pick} aria-pressed={isCurrent} onClick={onPick}>
            {name}
          </button>
        ) : (
          name
        )}
        {note && <small>{note}</small>}
      </th>
      {children}
    </tr>
  );
}

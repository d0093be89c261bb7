import type { ReactNode } from 'react';
import styles from './Data.module.css';

/** A table to read. Its first row and first column are headers. */
export function PlainTable({ label, rows }: { label: string; rows: ReactNode[][] }): ReactNode {
  const [header = [], ...body] = rows;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
    <div className={styles.scroller} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {header.map((title, column) => (
              <th key={column} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.map(([head, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{head}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

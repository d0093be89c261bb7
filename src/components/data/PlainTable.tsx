import type { ReactNode } from 'react';
import { Table } from '../ui/Table';
import styles from './Data.module.css';

/** A table to read. Its first row and first column are headers. */
export function PlainTable({ label, rows }: { label: string; rows: ReactNode[][] }): ReactNode {
  const [header = [], ...body] = rows;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so keys must reach it
    <div className={styles.scroller} tabIndex={0}>
      <Table className={styles.table} aria-label={label} headings={header} rows={body} />
    </div>
  );
}

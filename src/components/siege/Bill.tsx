import type { ReactNode } from 'react';
import { Table } from '../ui/Table';
import styles from './Panels.module.css';

/** Each row is a name, and a price with its currency. */
export function Bill({ rows, total }: { rows: string[][]; total: string }): ReactNode {
  return <Table className={styles.table} data-testid="bill" rows={rows} total={['Total', total]} />;
}

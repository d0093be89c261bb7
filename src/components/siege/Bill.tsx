import type { ReactNode } from 'react';
import styles from './Panels.module.css';

export interface BillRow {
  name: string;
  /** A price, with its currency. */
  price: string;
}

export function Bill({ rows, total }: { rows: BillRow[]; total: string }): ReactNode {
  const row = ({ name, price }: BillRow, index = 0): ReactNode => (
    <tr key={index}>
      <th scope="row">{name}</th>
      <td>{price}</td>
    </tr>
  );
  return (
    <table className={styles.table} data-testid="bill">
      <tbody>{rows.map(row)}</tbody>
      <tfoot>{row({ name: 'Total', price: total })}</tfoot>
    </table>
  );
}

import type { ReactNode } from 'react';
import type { Price } from '../../engine/siege/bill';
import styles from './Panels.module.css';
import { formatPrice } from './wording';

export interface BillRow {
  name: string;
  price: Price;
}

export function Bill({ rows, total }: { rows: BillRow[]; total: Price }): ReactNode {
  const row = ({ name, price }: BillRow): ReactNode => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{formatPrice(price)}</td>
    </tr>
  );
  return (
    <table className={styles.table} data-testid="bill">
      <tbody>{rows.map(row)}</tbody>
      <tfoot>{row({ name: 'Total', price: total })}</tfoot>
    </table>
  );
}

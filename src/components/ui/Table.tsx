import type { ComponentProps, ReactNode } from 'react';

interface TableProps extends ComponentProps<'table'> {
  headings?: readonly ReactNode[];
  /** Each begins with its name. */
  rows: readonly ReactNode[][];
  total?: ReactNode[];
}

export function Table({ headings, rows, total, ...table }: TableProps): ReactNode {
  return (
    <table {...table}>
      {headings && <Headings titles={headings} />}
      <tbody>{rows.map(namedRow)}</tbody>
      {total && <tfoot>{namedRow(total)}</tfoot>}
    </table>
  );
}

export function Headings({ titles }: { titles: readonly ReactNode[] }): ReactNode {
  return (
    <thead>
      <tr>
        {titles.map((title, column) => (
          <th key={column} scope="col">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function namedRow([name, ...cells]: ReactNode[], key = 0): ReactNode {
  return (
    <tr key={key}>
      <th scope="row">{name}</th>
      {cells.map((cell, column) => (
        <td key={column}>{cell}</td>
      ))}
    </tr>
  );
}

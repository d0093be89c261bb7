import type { ReactNode } from 'react';
import panels from '../../siege/Panels.module.css';

interface TableProps {
  headings: string[];
  /** Each begins with its name. */
  rows: [string, ...ReactNode[]][];
}

export function Table({ headings, rows }: TableProps): ReactNode {
  return (
    <table className={panels.table}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name} style={{ verticalAlign: 'baseline' }}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

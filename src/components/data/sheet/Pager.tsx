import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Grid } from '../../../engine/drafts/sheets/grid';
import { clamp } from '../../../engine/numbers';
import { formatNumber } from '../../../engine/words';
import { IconButton } from '../../ui/Button';
import { Select } from '../../ui/Select';
import styles from './Grid.module.css';

/** Each cell is a form control, and a browser redraws about so many within a frame. */
const CELLS_ON_A_PAGE = 300;

/** In lines, and in whole tens. */
export function pageLength({ titles }: Grid): number {
  return 10 * clamp(Math.floor(CELLS_ON_A_PAGE / titles.length / 10), 1, 10);
}

interface PagerProps {
  lines: number;
  /** Of a page. */
  length: number;
  /** The line that the open page starts with. */
  first: number;
  onTurn: (first: number) => void;
}

export function Pager({ lines, length, first, onTurn }: PagerProps): ReactNode {
  if (lines <= length) return null;
  const pages = Array.from({ length: Math.ceil(lines / length) }, (_, page) => {
    const [from, to] = [page * length + 1, Math.min((page + 1) * length, lines)].map(formatNumber);
    return { value: page * length, label: `Rows ${from} to ${to} of ${formatNumber(lines)}` };
  });
  return (
    <div className={styles.pager}>
      <IconButton
        repeats
        icon={ChevronLeft}
        label="Previous rows"
        disabled={first === 0}
        onClick={() => onTurn(first - length)}
      />
      <Select hideLabel label="Rows shown" value={first} options={pages} onChange={onTurn} />
      <IconButton
        repeats
        icon={ChevronRight}
        label="Next rows"
        disabled={first + length >= lines}
        onClick={() => onTurn(first + length)}
      />
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../engine/words';
import { Button } from '../ui/Button';

const PAGE = 20;

interface PagedProps<T> {
  label: string;
  items: readonly T[];
  className?: string;
  /** For a list that gains items at its top, so that the rest are not written again. */
  keyOf?: (item: T) => string;
  children: (item: T) => ReactNode;
}

/** A list that may be thousands long, shown a page at a time. */
export function Paged<T>({ label, items, className, keyOf, children }: PagedProps<T>): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (items.length === 0) return null;
  return (
    <ul aria-label={label} className={className}>
      {items.slice(0, shown).map((item, index) => (
        <li key={keyOf?.(item) ?? index}>{children(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <Button small variant="quiet" onClick={() => setShown(shown + PAGE)}>
            Show more ({formatNumber(items.length - shown)} left)
          </Button>
        </li>
      )}
    </ul>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import { INK } from '../../../art/shapes';
import type { Point } from '../../../engine/point';
import { Pin } from '../../map/StageView';
import { classes } from '../../ui/classes';
import styles from './Callouts.module.css';

interface LabelProps {
  at: Point;
  offset: Point;
  /** That of the thread back to its place. */
  colour: string;
  className?: string;
  children: ReactNode;
}

/** Words that stand off from their place on the map. */
export function Label({ at, offset, colour, className, children }: LabelProps): ReactNode {
  const shift = { '--across': `${offset.x}px`, '--down': `${offset.y}px` } as CSSProperties;
  return (
    <Pin at={at} className={styles.callout}>
      <svg width={1} height={1} opacity={0.55}>
        <Thread to={offset} colour={colour} />
      </svg>
      <div className={classes(styles.label, className)} style={shift}>
        {children}
      </div>
    </Pin>
  );
}

export function Thread({ to, colour }: { to: Point; colour: string }): ReactNode {
  const d = `M0 0L${to.x} ${to.y}`;
  return (
    <>
      <path d={d} stroke={INK} strokeWidth={2.5} opacity={0.5} />
      <path d={d} stroke={colour} />
    </>
  );
}

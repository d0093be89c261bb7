import type { ReactNode } from 'react';
import { INK } from '../../art/shapes';
import { ORDER_LOOKS, PLAYER_LOOKS, type Look } from '../../art/siege/looks';
import type { OrderKind } from '../../engine/siege/model/command';
import styles from './Panels.module.css';

function Glyph({ d, colour }: Look): ReactNode {
  return (
    <svg viewBox="0 0 32 32" className={styles.glyph} aria-hidden>
      <path d={d} fill={colour} />
    </svg>
  );
}

/** An alliance's players, as the map draws them. */
export function AllianceToken({ alliance }: { alliance: number }): ReactNode {
  return <Glyph {...PLAYER_LOOKS[alliance]!} />;
}

export function OrderGlyph({ order }: { order: OrderKind }): ReactNode {
  return <Glyph {...ORDER_LOOKS[order]} />;
}

/** A group's number, in the colour of its order. */
export function GroupToken({ group, order }: { group: number; order?: OrderKind }): ReactNode {
  const style = order && { background: ORDER_LOOKS[order].colour, color: INK };
  return (
    <span className={styles.token} style={style}>
      {group}
    </span>
  );
}

import type { ReactNode } from 'react';
import { INK } from '../../art/shapes';
import { groupColour, ORDER_LOOKS, PLAYER_LOOKS, type Look } from '../../art/siege/looks';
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

/** A group's number, in the colour that the map gives it. */
export function GroupToken({ alliance, group }: { alliance: number; group: number }): ReactNode {
  const style = { background: groupColour(alliance, group), color: INK };
  return (
    <span className={styles.token} style={style}>
      {group}
    </span>
  );
}

import type { CSSProperties, ReactNode } from 'react';
import type { OrderQueue } from '../../../feed/live/order-queue';
import { useSignal } from '../../../state/live/use-live-feed';
import styles from '../Live.module.css';

/** The game takes one order a second. One given sooner waits its turn, dashed on the map. */
export function Cooldown({ orders }: { orders: OrderQueue }): ReactNode {
  const cooldown = useSignal(orders.cooldown);
  const wait = cooldown?.isOverdue ? 'Waiting for the server' : 'Next order in a second';
  return (
    <p
      className={styles.cooldown}
      data-at="cooldown"
      data-testid="cooldown"
      data-cooling={cooldown !== undefined}
    >
      {cooldown && (
        <i key={cooldown.turn} style={{ '--ms': `${cooldown.ms}ms` } as CSSProperties} />
      )}
      <span>{cooldown ? wait : 'Ready for an order'}</span>
    </p>
  );
}

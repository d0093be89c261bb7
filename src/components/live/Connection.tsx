import type { ReactNode } from 'react';
import type { LiveFeed, Target } from '../../feed/live/live-feed';
import { useSignal } from '../../state/live/use-live-feed';
import { Button } from '../ui/Button';
import { Banner } from '../ui/Notice';
import styles from './Live.module.css';

const STATE_NAMES = {
  connecting: 'Connecting…',
  open: 'Connected',
  retrying: 'Reconnecting…',
  closed: 'Closed',
};

export function ConnectionLight({ feed }: { feed: LiveFeed }): ReactNode {
  const { name } = useSignal(feed.line.state);
  return (
    <output className={styles.light} data-state={name} data-testid="connection">
      {STATE_NAMES[name]}
    </output>
  );
}

export function ConnectionBanner({ feed, target }: { feed: LiveFeed; target: Target }): ReactNode {
  const state = useSignal(feed.line.state);
  if (state.name === 'closed')
    return state.reason && <Banner tone="refusal">{state.reason}.</Banner>;
  if (state.name !== 'retrying') return null;
  const retry = (
    <Button small onClick={() => feed.line.reopen()}>
      Try now
    </Button>
  );
  return (
    <Banner tone="refusal" actions={retry}>
      {state.wasOpen ? (
        <>
          <strong>The connection is lost.</strong> What you see may be out of date. It comes back by
          itself.
        </>
      ) : (
        <>
          <strong>{new URL(target.url).host} does not answer.</strong> It may be down, or the
          address may be wrong. Bastide keeps trying.
        </>
      )}
    </Banner>
  );
}

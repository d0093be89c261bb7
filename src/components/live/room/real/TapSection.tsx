import type { ReactNode } from 'react';
import type { LiveFeed } from '../../../../feed/live/live-feed';
import { roomPath, useServerInfo } from '../../../../state/live/server';
import { useSignal } from '../../../../state/live/use-live-feed';
import panels from '../../../siege/Panels.module.css';
import { Button } from '../../../ui/Button';
import { Section } from '../../../ui/Section';
import { copyText } from '../../../ui/transfer';
import { baseOfLinks } from '../../Reach';

/** The link is copied and never shown: a commander's screen is often streamed. */
export function TapSection({ feed, link }: { feed: LiveFeed; link: string }): ReactNode {
  const { tap, keys } = useSignal(feed.news);
  const { data: server } = useServerInfo();
  const commanders = keys?.links.find(({ rank }) => rank === 'commander')?.link ?? link;
  const copy = (): void =>
    copyText(`${baseOfLinks(server)}#${roomPath(commanders)}`, "The commander's link is copied.");
  return (
    <Section title="Connect your game">
      <output data-testid="tap-state">
        {tap?.isConnected
          ? 'A tap connects your game to this room.'
          : 'Your game is not connected.'}
      </output>
      {!tap?.isConnected && (
        <>
          <p className={panels.note}>
            The room works without it. To see your players on the map and have events reported for
            you, run <code>bastide tap</code> on the commander's computer, and give it this link.
          </p>
          <Button disabled={server === undefined} onClick={copy}>
            Copy the link for a tap
          </Button>
        </>
      )}
    </Section>
  );
}

import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalised } from '../../../engine/words';
import type { LiveFeed } from '../../../feed/live/live-feed';
import { roomPath, useServerInfo } from '../../../state/live/server';
import { RANK_NAMES, useSignal } from '../../../state/live/use-live-feed';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/Section';
import { copyText } from '../../ui/transfer';
import { baseOfLinks, Reach } from '../Reach';
import styles from './Room.module.css';

const RIGHTS = {
  commander: 'For one person, who gives the orders',
  assistant: 'For one person, who can buy repairs and upgrades',
  ally: "For allied guilds' masters, who see the orders",
  member: 'For everyone else, who sees the orders',
};

const REAL_RIGHTS = {
  ...RIGHTS,
  commander: 'For one person, who sees where your players are. A tap uses it too',
  assistant: 'For one person, who can report what happens',
};

interface LinksDialogProps {
  feed: LiveFeed;
  hostLink: string;
  onClose: () => void;
}

export function LinksDialog({ feed, hostLink, onClose }: LinksDialogProps): ReactNode {
  const { keys, welcome } = useSignal(feed.news);
  const { data: server } = useServerInfo();
  const { isReal, guilds, lineup } = welcome!;
  const addressOf = (link: string): string => `${baseOfLinks(server)}#${roomPath(link)}`;
  const row = (name: string, rights: string, whose: string, link: string): ReactNode => (
    <li key={link} className={styles.link}>
      <span>
        <strong>{name}</strong>
        <small>{rights}</small>
      </span>
      <a
        href={addressOf(link)}
        target="_blank"
        rel="noreferrer"
        aria-label={`Open the link: ${whose}`}
      >
        Open
      </a>
      <Button
        small
        icon={Copy}
        aria-label={`Copy the link: ${whose}`}
        disabled={server === undefined}
        onClick={() => copyText(addressOf(link), `Link copied: ${whose}.`)}
      >
        Copy
      </Button>
    </li>
  );
  return (
    <Dialog
      wide
      title="Links to post"
      description="Each link gives one role on one side. Post it where only that side can read it."
      onClose={onClose}
    >
      {server && <Reach server={server} />}
      <div className={styles.links}>
        {[...new Set(keys!.links.map(({ alliance }) => alliance))].map((alliance) => (
          <Section
            key={alliance}
            title={guilds[alliance] + (alliance === lineup[0] ? ' (begins as defender)' : '')}
          >
            <ul>
              {keys!.links
                .filter((entry) => entry.alliance === alliance)
                .map(({ rank, link }) =>
                  row(
                    capitalised(RANK_NAMES[rank]),
                    (isReal ? REAL_RIGHTS : RIGHTS)[rank],
                    `${guilds[alliance]}, ${RANK_NAMES[rank]}`,
                    link,
                  ),
                )}
            </ul>
          </Section>
        ))}
        <Section title="Yours">
          <ul>
            {row(
              'Host',
              `${isReal ? 'Can do everything' : 'Sees every side'}. Keep it to yourself`,
              'host',
              hostLink,
            )}
          </ul>
        </Section>
      </div>
    </Dialog>
  );
}

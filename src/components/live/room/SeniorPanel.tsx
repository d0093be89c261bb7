import { useEffect, type ReactNode } from 'react';
import type { MessageOf } from '../../../engine/siege/net/live/messages';
import type { Work } from '../../../engine/siege/net/live/senior';
import { NPC_TYPE, type ListedStructure } from '../../../engine/siege/net/protocol/packets';
import { formatNumber } from '../../../engine/words';
import { isUnderWay, type LiveFeed } from '../../../feed/live/live-feed';
import { useSignal } from '../../../state/live/use-live-feed';
import panels from '../../siege/Panels.module.css';
import { formatHealth, healthColour } from '../../siege/wording';
import { titleById } from '../../../engine/siege/wording/places';
import { formatPrice } from '../../../engine/siege/wording/prices';
import { Button } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { Facts } from '../Facts';
import styles from './Room.module.css';

const REFRESH_MS = 3000;
const WORK_NAMES: Record<Work, string> = {
  life: 'More life',
  defence: 'More defence',
  regen: 'More regen',
  repair: 'Repair',
  buy: 'Buy back',
};

/** The Senior's window is open for as long as this is shown. */
export function SeniorPanel({ feed }: { feed: LiveFeed }): ReactNode {
  const news = useSignal(feed.news);
  const { source, offers, keys, clock } = news;
  const { listed } = useSignal(source!.latest);
  const phase = clock?.phase;
  // New keys mean a new connection, on which the window is shut.
  useEffect(() => {
    if (!keys || !phase) return;
    const tell = (open: boolean): void => feed.line.send(JSON.stringify({ type: 'senior', open }));
    tell(true);
    return () => tell(false);
  }, [feed, keys, phase]);
  useEffect(() => {
    const askForLists = (): void => feed.send({ code: 'B3:01' }, { code: 'B3:02' });
    askForLists();
    const timer = phase === 'running' ? setInterval(askForLists, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [feed, keys, phase, offers]);

  if (listed.length === 0) {
    return (
      <Notice title="The Senior's list is empty.">
        Only the master and the assistant master of the guild that owns the castle are shown its
        gates and statues.
      </Notice>
    );
  }
  return (
    <>
      {offers && <Facts rows={[['Paid so far', formatPrice(offers.spent)]]} />}
      <p className={panels.note}>
        {isUnderWay(news)
          ? 'The Senior sells no repairs or upgrades during the battle.'
          : 'The Senior sells repairs and upgrades for the next battle. A purchase cannot be undone.'}
      </p>
      {listed.map((structure) => (
        <Listed
          key={`${structure.type} ${structure.index}`}
          feed={feed}
          structure={structure}
          offers={isUnderWay(news) ? undefined : offers?.offers}
        />
      ))}
    </>
  );
}

interface ListedProps {
  feed: LiveFeed;
  structure: ListedStructure;
  offers?: MessageOf<'offers'>['offers'];
}

function Listed({ feed, structure, offers }: ListedProps): ReactNode {
  const { type, index: id, health, maxHealth, defenceLevel, regenLevel, alive } = structure;
  const kind = type === NPC_TYPE.gate ? 'gate' : 'statue';
  const name = titleById(feed.news.value.source!.playback.setup.field, kind, id);
  const levels = `Defence level ${defenceLevel}${kind === 'gate' ? '' : `, regen level ${regenLevel}`}`;
  // An unavailable upgrade keeps its place, so that no button moves under the pointer.
  const works: Work[] = [alive ? 'repair' : 'buy', 'life', 'defence'];
  if (kind === 'statue') works.push('regen');
  return (
    <Section
      title={name}
      aside={alive ? `${formatHealth(health)} / ${formatHealth(maxHealth)}` : 'destroyed'}
    >
      <Meter
        label={`${formatNumber(health)} of ${formatNumber(maxHealth)}`}
        max={maxHealth}
        value={health}
        colour={healthColour(health / maxHealth)}
      />
      <p className={panels.note}>{levels}</p>
      {offers &&
        works.map((work) => {
          const offer = offers.find((it) => it.kind === kind && it.id === id && it.work === work);
          return (
            <Button
              key={work}
              small
              className={styles.offer}
              disabled={!offer}
              onClick={() => feed.ask({ type: 'work', kind, id, work })}
            >
              {WORK_NAMES[work]} <small>{offer && formatPrice(offer.price)}</small>
            </Button>
          );
        })}
    </Section>
  );
}

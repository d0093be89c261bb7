import type { ReactNode } from 'react';
import { isTarget } from '../../../../engine/siege/landmarks';
import { describeNote } from '../../../../engine/siege/net/live/real/note-words';
import type { Note } from '../../../../engine/siege/net/live/real/real-event';
import { whereaboutsOf } from '../../../../engine/siege/wording/places';
import type { LiveFeed } from '../../../../feed/live/live-feed';
import { useSignal } from '../../../../state/live/use-live-feed';
import panels from '../../../siege/Panels.module.css';
import { Button } from '../../../ui/Button';
import { Section } from '../../../ui/Section';
import { NoteList } from './NoteList';
import styles from './Real.module.css';
import { SetClock } from './SetClock';

/** A leader's buttons in a real room. Those that are always there keep their places, so that a hurried tap lands well. */
export function EventsPanel({ feed }: { feed: LiveFeed }): ReactNode {
  const { real, source, tap } = useSignal(feed.news);
  if (!real) return null;
  const { field } = source!.playback.setup;
  const button = (note: Note, isPossible = true, where?: string): ReactNode => (
    <Button
      key={JSON.stringify(note)}
      disabled={!real.isRunning || !isPossible}
      onClick={() => feed.ask({ type: 'note', note })}
    >
      {describeNote(field, note)} {where && <small>{where}</small>}
    </Button>
  );
  return (
    <>
      <Section title="Report what happens">
        <div className={styles.notes}>
          {field.structures.map(
            (it, index) =>
              isTarget(it) &&
              button(
                { event: `${it.kind}-fell`, id: it.id },
                !real.fallen.includes(index),
                whereaboutsOf(field, it),
              ),
          )}
          {button({ event: 'crown-captured', isOurs: true }, !real.isDefending)}
          {button({ event: 'crown-captured', isOurs: false })}
        </div>
        {real.awaited.map(({ group, x, y }) => button({ event: 'arrived', group, x, y }))}
        {tap?.isConnected && (
          <p className={panels.note}>
            The tap reports the start, each gate and statue that falls, captures and the end. Report
            a group's arrival yourself.
          </p>
        )}
      </Section>
      <NoteList feed={feed} />
      <SetClock feed={feed} />
      {button({ event: 'ended' })}
    </>
  );
}

import type { ReactNode } from 'react';
import { describeNote } from '../../../../engine/siege/net/live/real/note-words';
import { formatClock } from '../../../../engine/siege/time';
import type { LiveFeed } from '../../../../feed/live/live-feed';
import { useSignal } from '../../../../state/live/use-live-feed';
import { Button } from '../../../ui/Button';
import { Section } from '../../../ui/Section';
import styles from './Real.module.css';

/** What the room has been told, the latest first. */
export function NoteList({ feed }: { feed: LiveFeed }): ReactNode {
  const { real, source } = useSignal(feed.news);
  if (!real?.notes.length) return null;
  return (
    <Section title="So far">
      <ul className={styles.said}>
        {real.notes.toReversed().map(({ serial, second, byGame, note }) => {
          const words = describeNote(source!.playback.setup.field, note);
          return (
            <li key={serial}>
              <time>{formatClock(second)}</time>
              <span>{words}</span>
              {byGame ? (
                <small>from the game</small>
              ) : (
                <Button
                  small
                  variant="quiet"
                  aria-label={`Undo: ${words}`}
                  onClick={() => feed.ask({ type: 'take-back', serial })}
                >
                  Undo
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

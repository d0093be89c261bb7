import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { openRecording } from '../../../feed/recording/open-recording';
import { useLiveMemory } from '../../../state/live/memory';
import { readStored } from '../../../state/live/recording-store';
import { fetchBareStage } from '../../../state/live/recordings';
import { roomPath } from '../../../state/live/server';
import { useGameData } from '../../../state/siege/game-data';
import { messageOf } from '../../../state/toasts';
import { Banner, Notice } from '../../ui/Notice';
import styles from '../Live.module.css';
import { FeedView } from './FeedView';

type Opening = { share: number } | { failure: string } | { name: string; source: FeedSource };

export function RecordingView({ id }: { id: string }): ReactNode {
  const data = useGameData();
  const [opening, setOpening] = useState<Opening>({ share: 0 });
  const room = useLiveMemory(({ rooms }) => rooms.find(({ replay }) => replay?.id === id));
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const open = async (): Promise<void> => {
      const { name, ms, chunks } = await readStored(id);
      const onProgress = (read: number): void => setOpening({ share: read / (ms || 1) });
      const source = await openRecording(data, await fetchBareStage(), chunks, {
        signal,
        onProgress,
      });
      signal.throwIfAborted();
      signal.addEventListener('abort', source.run());
      setOpening({ name, source });
    };
    open().catch((error: unknown) => signal.aborted || setOpening({ failure: messageOf(error) }));
    return () => leaving.abort();
  }, [data, id]);

  if ('source' in opening) {
    return (
      <FeedView {...opening} light={<span className="muted">Recording</span>}>
        {room && (
          <Banner tone="plain">
            This is a replay. <Link href={roomPath(room.link)}>Go back to the room</Link> for the
            next battle.
          </Banner>
        )}
      </FeedView>
    );
  }
  const hasFailed = 'failure' in opening;
  return (
    <Notice
      centred
      tone={hasFailed ? 'refusal' : 'plain'}
      title={hasFailed ? opening.failure : 'Reading the recording…'}
    >
      {!hasFailed && (
        <progress className={styles.progress} aria-label="Read so far" value={opening.share} />
      )}
      <p>
        <Link href="/live">Back to the recordings</Link>
      </p>
    </Notice>
  );
}

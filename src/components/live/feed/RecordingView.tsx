import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import type { FeedSource } from '../../../feed/recording/feed-source';
import { openRecording } from '../../../feed/recording/open-recording';
import { useLiveMemory } from '../../../state/live/memory';
import { readStored } from '../../../state/live/recording-store';
import { fetchBareSetup } from '../../../state/live/recordings';
import { roomPath } from '../../../state/live/server';
import { useGameData } from '../../../state/siege/game-data';
import { messageOf } from '../../../state/toasts';
import { Banner, Notice } from '../../ui/Notice';
import { LiveIntro } from '../LiveIntro';
import { FeedView } from './FeedView';

export function RecordingView({ id }: { id: string }): ReactNode {
  const data = useGameData();
  const [opened, setOpened] = useState<{ name: string; source: FeedSource }>();
  const [failure, setFailure] = useState<string>();
  const room = useLiveMemory(({ rooms }) => rooms.find(({ replay }) => replay?.id === id));
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const open = async (): Promise<void> => {
      const recording = await readStored(id);
      const { source, reading } = openRecording(data, await fetchBareSetup(), recording, signal);
      setOpened({ name: recording.name, source });
      await reading;
    };
    open().catch((error: unknown) => signal.aborted || setFailure(messageOf(error)));
    return () => leaving.abort();
  }, [data, id]);

  if (!opened) {
    return (
      <Notice
        centred
        tone={failure ? 'refusal' : 'plain'}
        title={failure ?? 'Opening the recording…'}
      >
        <p>
          <Link href="/live">Back to the recordings</Link>
        </p>
      </Notice>
    );
  }
  return (
    <FeedView {...opened} light={<span className="muted">Recording</span>}>
      <LiveIntro
        page="recording"
        step={{ label: 'Watch it', run: () => opened.source.setPlaying(true) }}
      />
      {failure && (
        <Banner tone="refusal">
          <strong>{failure}.</strong> It plays as far as it could be read.
        </Banner>
      )}
      {room && (
        <Banner tone="plain">
          This is a replay. <Link href={roomPath(room.link)}>Go back to the room</Link> for the next
          battle.
        </Banner>
      )}
    </FeedView>
  );
}

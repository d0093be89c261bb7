import { LiveBattle } from '../src/engine/siege/net/hosted-battle/live-battle';
import type { Chunk } from '../src/engine/siege/net/recording/chunk';
import { FeedLog } from '../src/engine/siege/net/recording/feed-log';
import { bareSetup } from '../src/engine/siege/net/recording/feed-setup';
import { openPlayback } from '../src/engine/siege/net/recording/playback';
import {
  readRecording,
  readUnvetted,
  writeRecording,
} from '../src/engine/siege/net/recording/recording-file';
import { hostSetup } from '../test/live';
import { example, gameData } from '../test/siege';
import { ms, timed, type Row } from './measure';

async function fullHouseReplay(): Promise<Uint8Array> {
  const battle = new LiveBattle(gameData, await hostSetup(await example('full-house')));
  const chunks: Chunk[] = [];
  for (;;) {
    const { checkpoint, report } = battle.step(Infinity);
    chunks.push(...(checkpoint?.replay ?? []));
    if (report) return writeRecording({ name: 'Replay', madeAt: 0, ms: 0, chunks });
  }
}

export async function replayBench(): Promise<Row[]> {
  const file = await fullHouseReplay();
  const bare = bareSetup(gameData);
  const firstFrame = timed(() => {
    const playback = openPlayback(gameData, bare, new FeedLog(readUnvetted('replay', file).chunks));
    playback.readOn();
    playback.momentAt(0);
    return playback;
  });
  const rest = timed(() => {
    while (firstFrame.result.readOn());
  });
  const story = timed(() => {
    const { chunks } = readRecording('replay', file, { dropsViews: true });
    const playback = openPlayback(gameData, bare, new FeedLog(chunks));
    while (playback.readOn());
  });
  return [
    {
      work: `The full-house replay (${Math.round(file.length / 1e6)} MB)`,
      measured: `first frame in ${ms(firstFrame.time)}, the rest read in ${ms(rest.time)}, told as a story in ${ms(story.time)}`,
    },
  ];
}

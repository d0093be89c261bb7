import { loadGameData } from '../../src/engine/data/game-data';
import { mainEvents } from '../../src/engine/siege/analysis/turning-points';
import { FeedLog } from '../../src/engine/siege/net/recording/feed-log';
import { bareSetup } from '../../src/engine/siege/net/recording/feed-setup';
import { readFeedFiles } from '../../src/engine/siege/net/recording/feed-files';
import { SOME_ATTACKER } from '../../src/engine/siege/net/recording/inference';
import { openPlayback } from '../../src/engine/siege/net/recording/playback';
import { formatClock } from '../../src/engine/siege/time';
import { describeEvent } from '../../src/engine/siege/wording/narration';
import { readCaptureFiles } from '../capture-files';
import { dataFolder } from '../data-folder';
import { dataCommand, report, warn, type DataOptions } from '../options';

export const storyCommand = dataCommand('story', 'tell what happened in a recording or a capture')
  .argument('<files...>', "a recording, a game server's raw bytes, or the parts of a .mucap")
  .action(async (paths: string[], options: DataOptions) => {
    const data = await loadGameData(dataFolder(options.data));
    const files = await readCaptureFiles(paths);
    const { ms, chunks, warnings } = readFeedFiles(data.siege, files, 0, { dropsViews: true });
    const playback = openPlayback(data, bareSetup(data), new FeedLog(chunks));
    while (playback.readOn());
    for (const warning of warnings) warn(`${warning}.`);

    const { scenario, field } = playback.setup;
    const alliances = [...scenario.alliances, SOME_ATTACKER];
    const seconds = playback.report?.seconds ?? Math.floor(ms / 1000);
    const events = playback.events.items.map((event) => {
      const alliance = alliances[event.alliance ?? -1]?.name;
      return { ...(event.kind === 'crown-captured' && { guild: alliance }), ...event, alliance };
    });
    report(options, { seconds, events }, () => [
      `${formatClock(seconds)} long.`,
      ...mainEvents(playback.events.items).map(
        (event) =>
          `${formatClock(event.second).padStart(7)}  ${describeEvent({ alliances }, field, event)}`,
      ),
    ]);
  });

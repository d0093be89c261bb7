/** Run as a process of its own: opens one crafted recording, and prints why it was refused and what that cost. */
import { readFileSync } from 'node:fs';
import { InputError } from '../src/engine/input-error';
import { FeedLog } from '../src/engine/siege/net/recording/feed-log';
import { bareSetup } from '../src/engine/siege/net/recording/feed-setup';
import { openPlayback } from '../src/engine/siege/net/recording/playback';
import { readRecording } from '../src/engine/siege/net/recording/recording-file';
import { gameData } from './siege';

const bare = bareSetup(gameData);
const start = process.cpuUsage();
let refusal;
try {
  const { chunks } = readRecording('file', readFileSync(process.argv[2]));
  const playback = openPlayback(gameData, bare, new FeedLog(chunks));
  while (playback.readOn());
  playback.momentAt(0);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  refusal = error.reason;
}
const { user, system } = process.cpuUsage(start);
const megabytes = Math.ceil(process.resourceUsage().maxRSS / 1024);
console.log(JSON.stringify({ refusal, megabytes, cpuMs: Math.round((user + system) / 1000) }));

import { importRulesPage } from '../src/engine/drafts/rules-page/import';
import { concatBytes } from '../src/engine/bytes';
import { fromServer } from '../src/engine/siege/net/protocol/codec';
import { PacketStream } from '../src/engine/siege/net/protocol/stream';
import { readCapture } from '../src/engine/siege/net/recording/capture';
import { readRecording, writeRecording } from '../src/engine/siege/net/recording/recording-file';
import { cityRules } from '../test/data';
import { pageOf } from '../test/rules-page';
import { gameData } from '../test/siege';
import { medianMs, ms, timed, type Row } from './measure';

/** What a commander of a full side is sent. */
function captureOf(hours: number): Uint8Array {
  const { snapshotSeconds, snapshotPlayers } = gameData.siege;
  const snapshots = Array.from({ length: (hours * 3600) / snapshotSeconds }, (_, turn) => {
    const players = Array.from({ length: snapshotPlayers }, (__, player) => ({
      x: 40 + ((player * 7919 + turn * (player % 5)) % 101),
      y: 20 + ((player * 104_729 + turn * (player % 3)) % 199),
    }));
    return fromServer.encode([
      { code: 'B6', players },
      { code: 'BB', structures: [] },
    ]);
  });
  return concatBytes(snapshots);
}

function captureRow(hours: number): Row {
  const bytes = captureOf(hours);
  const decoding = timed(() => {
    let count = 0;
    for (const frames of new PacketStream(fromServer).framesOfFile(bytes))
      count += frames.map((frame) => fromServer.read(frame)).length;
    return count;
  });
  const importing = timed(() => readCapture(gameData.siege, [{ name: 'capture', bytes }]));
  const file = writeRecording({ ...importing.result, name: 'Capture', madeAt: 0 });
  const opening = timed(() => readRecording('recording', file));
  return {
    work: `A commander's feed of ${hours} hours (${Math.round(bytes.length / 1e6)} MB)`,
    measured: `decoded in ${ms(decoding.time)}, imported in ${ms(importing.time)}, opened as a recording in ${ms(opening.time)}`,
  };
}

export function filesBench(): Row[] {
  const page = pageOf(cityRules);
  const pageMs = medianMs(9, () => importRulesPage(cityRules, 'page', page));
  return [
    captureRow(2),
    captureRow(20),
    { work: 'Importing the rules page', measured: ms(pageMs) },
  ];
}

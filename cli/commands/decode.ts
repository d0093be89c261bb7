import { once } from 'node:events';
import { Command } from 'commander';
import { InputError } from '../../src/engine/input-error';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import { framesOfCapture } from '../../src/engine/siege/net/recording/capture';
import { isRecordingFile } from '../../src/engine/siege/net/recording/recording-file';
import { readCaptureFiles } from '../capture-files';
import { stopIfOutputFails, warn } from '../options';

export const decodeCommand = new Command('decode')
  .description('print a JSON line for each siege packet in a capture')
  .argument('<files...>', "a game server's raw bytes, or the parts of a .mucap")
  .option('--json', 'changes nothing: the output is always JSON')
  .hook('preAction', stopIfOutputFails)
  .action(async (paths: string[]) => {
    const files = await readCaptureFiles(paths);
    const recording = files.find(({ bytes }) => isRecordingFile(bytes));
    if (recording)
      throw new InputError(
        recording.name,
        'is a Bastide file, not a capture. Recordings open on the Live screen, and with bastide story',
      );
    const warnings: string[] = [];
    let found = 0;
    for (const { ms, frames } of framesOfCapture(files, warnings)) {
      if (frames.length === 0) continue;
      found += frames.length;
      const lines = frames.map((frame) => `${JSON.stringify({ ...fromServer.read(frame), ms })}\n`);
      if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
    }
    if (found === 0)
      warn(
        `${paths[0]}: holds no siege packet. It must be raw bytes or a .mucap, not hex or pcap.`,
      );
    else for (const warning of warnings) warn(`${warning}.`);
  });

import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { InputError } from '../../src/engine/input-error';
import { CAPTURE_MEGABYTES, PacketStream } from '../../src/engine/protocol/stream';
import { fromServer } from '../../src/engine/protocol/codec';
import { isRecordingFile } from '../../src/engine/recording/recording-file';
import { countOf } from '../../src/engine/words';
import { readBytes, systemCause } from '../files';
import { warn } from '../options';

export const decodeCommand = new Command('decode')
  .description('print a JSON line for each siege packet in a file of server-to-client bytes')
  .argument('<file>', "a raw capture of a game server's stream")
  .option('--json', 'changes nothing: the output is always JSON')
  .action(async (file: string) => {
    const bytes = await readBytes(file, CAPTURE_MEGABYTES);
    if (isRecordingFile(bytes))
      throw new InputError(
        file,
        'is a Bastide file, not a raw capture. Recordings open on the Live screen',
      );
    const stream = new PacketStream(fromServer);
    let found = 0;
    const lines = function* (): Generator<string> {
      for (const frames of stream.framesOfFile(bytes)) {
        found += frames.length;
        yield frames.map((frame) => `${JSON.stringify(fromServer.read(frame))}\n`).join('');
      }
    };
    try {
      await pipeline(lines, process.stdout, { end: false });
    } catch (error) {
      // A reader such as `head` may leave before the end.
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
      throw new InputError('The output', `cannot be written (${systemCause(error)})`);
    }
    const { strayBytes, pendingBytes } = stream;
    if (found === 0) warn(`${file}: holds no siege packet. It must be raw bytes, not hex or pcap.`);
    else if (strayBytes > 0) warn(`${file}: skipped ${countOf(strayBytes, 'stray byte')}.`);
    if (pendingBytes > 0) warn(`${file}: ends ${countOf(pendingBytes, 'byte')} into a packet.`);
  });

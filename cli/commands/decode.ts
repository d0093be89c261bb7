import { once } from 'node:events';
import { Command } from 'commander';
import { InputError } from '../../src/engine/input-error';
import { CAPTURE_MEGABYTES, PacketStream } from '../../src/engine/siege/net/protocol/stream';
import { fromServer } from '../../src/engine/siege/net/protocol/codec';
import { isRecordingFile } from '../../src/engine/siege/net/recording/recording-file';
import { countOf } from '../../src/engine/words';
import { readBytes } from '../files';
import { stopIfOutputFails, warn } from '../options';

export const decodeCommand = new Command('decode')
  .description('print a JSON line for each siege packet in a file of server-to-client bytes')
  .argument('<file>', "a raw capture of a game server's stream")
  .option('--json', 'changes nothing: the output is always JSON')
  .hook('preAction', stopIfOutputFails)
  .action(async (file: string) => {
    const bytes = await readBytes(file, CAPTURE_MEGABYTES);
    if (isRecordingFile(bytes))
      throw new InputError(
        file,
        'is a Bastide file, not a raw capture. Recordings open on the Live screen',
      );
    const stream = new PacketStream(fromServer);
    let found = 0;
    for (const frames of stream.framesOfFile(bytes)) {
      found += frames.length;
      const lines = frames.map((frame) => `${JSON.stringify(fromServer.read(frame))}\n`);
      if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
    }
    const { strayBytes, pendingBytes } = stream;
    if (found === 0) warn(`${file}: holds no siege packet. It must be raw bytes, not hex or pcap.`);
    else if (strayBytes > 0) warn(`${file}: skipped ${countOf(strayBytes, 'stray byte')}.`);
    if (pendingBytes > 0) warn(`${file}: ends ${countOf(pendingBytes, 'byte')} into a packet.`);
  });

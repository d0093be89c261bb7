import { once } from 'node:events';
import { Command } from 'commander';
import { CAPTURE_MEGABYTES, PacketStream } from '../../src/engine/protocol/stream';
import { fromServer } from '../../src/engine/protocol/codec';
import { countOf } from '../../src/engine/words';
import { readBytes } from '../files';
import { warn } from '../options';

export const decodeCommand = new Command('decode')
  .description('print a JSON line for each siege packet in a file of server-to-client bytes')
  .argument('<file>', "a raw capture of a game server's stream")
  .option('--json', 'changes nothing: the output is always JSON')
  .action(async (file: string) => {
    const bytes = await readBytes(file, CAPTURE_MEGABYTES);
    const stream = new PacketStream(fromServer);
    // A reader such as `head` may leave before the end.
    process.stdout.on('error', () => process.exit());
    let found = 0;
    for (const packets of stream.readAll(bytes)) {
      found += packets.length;
      const lines = packets.map((packet) => `${JSON.stringify(packet)}\n`);
      if (!process.stdout.write(lines.join(''))) await once(process.stdout, 'drain');
    }
    const { strayBytes, pendingBytes } = stream;
    if (found === 0) warn(`${file}: holds no siege packet. It must be raw bytes, not hex or pcap.`);
    else if (strayBytes > 0) warn(`${file}: skipped ${countOf(strayBytes, 'stray byte')}.`);
    if (pendingBytes > 0) warn(`${file}: ends ${countOf(pendingBytes, 'byte')} into a packet.`);
  });

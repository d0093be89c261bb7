import { fromServer } from '../src/engine/siege/net/protocol/codec';
import { PacketStream } from '../src/engine/siege/net/protocol/stream';
import { hex } from './game-stand-ins';

/** A made-up siege, as a game server tells it to an attacking alliance's master. */
export const encode = (...packets) => Buffer.from(fromServer.encode(packets));
export const decode = (bytes) => new PacketStream(fromServer).push(bytes);

export const SECRET = 'meet at the mill';
export const CHAT = Buffer.concat([hex('C1 1D 02'), Buffer.from(`Knight 3\0\0${SECRET}`)]);
export const GATE_4 = { kind: 'gate', x: 67, y: 114 };
export const GATE_5 = { kind: 'gate', x: 93, y: 114 };

export function gateChange({ x, y }, gateId, open) {
  const areas = [{ left: x - 3, bottom: y, right: x + 2, top: y + 1 }];
  return encode({ code: '46', attribute: 4, remove: open, areas }, { code: 'B2:13', open, gateId });
}

export const ARRIVAL = Buffer.concat([
  gateChange(GATE_4, 531, false),
  gateChange(GATE_5, 532, false),
  encode({ code: 'B2:19', side: 2 }, { code: 'B2:16', state: 1 }),
]);

export const order = (group, x) => encode({ code: 'B2:1D', group, x, y: 100, order: 0 });

export function snapshot(dots, structures = [GATE_4, GATE_5]) {
  const players = Array.from({ length: dots }, (_, dot) => ({ x: 90 + (dot % 9), y: 100 }));
  return encode({ code: 'B6', players }, { code: 'BB', structures });
}

export function mucapLine(second, bytes, toServer = false) {
  const text = bytes
    .toString('hex')
    .toUpperCase()
    .replaceAll(/..(?!$)/g, '$& ');
  return `${second * 10_000_000};${toServer ? 'True' : 'False'};${bytes.length};${text}\r\n`;
}

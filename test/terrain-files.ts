const KEY = Buffer.from('D17352F6D29ACB273EAF593137B3E7A2', 'hex');
const MASK = Buffer.from('FCCFAB', 'hex');

/** A terrain as the game client stores it. `flags` has a number for each tile. */
export function clientFile(flags, { bytesPerTile = 2, mapNumber = 31 } = {}) {
  const tiles = [...flags].flatMap((flag) => [flag & 255, flag >> 8].slice(0, bytesPerTile));
  let carry = 0x5e;
  return Uint8Array.from([0, mapNumber, 255, 255].concat(tiles), (plain, at) => {
    const stored = (((plain ^ MASK[at % 3]) + carry) & 255) ^ KEY[at % 16];
    carry = stored + 0x3d;
    return stored;
  });
}

/** The client's flags for a battlefield's ground. */
export const flagsOf = ({ surface }) => Uint16Array.from(surface, (kind) => (kind < 3 ? 4 : 0));

import { InputError } from '../../input-error';
import { Surface } from './battlefield';
import { TILE_COUNT } from './tiles';

const HEADER_BYTES = 4;
/** A tile is one byte, or a little-endian pair whose high byte says nothing about walking. */
export const CLIENT_FILE_SIZES = [HEADER_BYTES + TILE_COUNT, HEADER_BYTES + 2 * TILE_COUNT];

const KEY = [
  0xd1, 0x73, 0x52, 0xf6, 0xd2, 0x9a, 0xcb, 0x27, 0x3e, 0xaf, 0x59, 0x31, 0x37, 0xb3, 0xe7, 0xa2,
];
const MASK = [0xfc, 0xcf, 0xab];
const FIRST_CARRY = 0x5e;
const CARRY_STEP = 0x3d;

const CASTLE_MAP_NUMBER = 31;
const SAFE_BIT = 1;
const BLOCKED_BITS = 4 | 8;

function decoded(stored: Uint8Array): Uint8Array {
  return stored.map((byte, at) => {
    const carry = at === 0 ? FIRST_CARRY : stored[at - 1]! + CARRY_STEP;
    return ((byte ^ KEY[at % KEY.length]!) - carry) ^ MASK[at % MASK.length]!;
  });
}

/** The ground in a game client's EncTerrain file, which must have one of CLIENT_FILE_SIZES. */
export function clientSurface(source: string, stored: Uint8Array): Uint8Array {
  const bytes = decoded(stored);
  const [version, mapNumber, width, height] = bytes;
  if (version !== 0 || width !== 255 || height !== 255) {
    const cause = `has the size of the game client's terrain, but does not decode as one. It is damaged, or your server's client encrypts it in its own way`;
    throw new InputError(source, cause);
  }
  if (mapNumber !== CASTLE_MAP_NUMBER) {
    const cause = `is the terrain of map ${mapNumber}. The castle is map ${CASTLE_MAP_NUMBER}, in the client's Data/World31`;
    throw new InputError(source, cause);
  }
  const bytesPerTile = (bytes.length - HEADER_BYTES) / TILE_COUNT;
  return new Uint8Array(TILE_COUNT).map((_, tile) => {
    const flags = bytes[HEADER_BYTES + tile * bytesPerTile]!;
    if (flags & BLOCKED_BITS) return Surface.Rock;
    return flags & SAFE_BIT ? Surface.Safe : Surface.Ground;
  });
}

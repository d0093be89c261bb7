import { InputError } from '../../input-error';
import { formatNumber } from '../../words';
import { Surface } from './battlefield';
import { TILE_COUNT } from './tiles';

export const TERRAIN_FILE_MEGABYTES = 1;

const HEADER_BYTES = 3;
const FILE_BYTES = HEADER_BYTES + TILE_COUNT;
const CLIENT_FILE_BYTES = 131_076;
const WATER_OR_WALL_BIT = 16;

const SURFACE_OF_SYMBOL: Record<string, number> = {
  '.': Surface.Ground,
  s: Surface.Safe,
  '~': Surface.Water,
  '#': Surface.Rock,
};
const RUN = /(\d{1,5})([.s~#])/gy;

function symbolOf(byte: number): string {
  if (byte === 0) return '.';
  if (byte === 1) return 's';
  return byte & WATER_OR_WALL_BIT ? '~' : '#';
}

/** A server's Terrain31.att as runs of tiles ("256#12.4s…"), which is how a scenario embeds it. */
export function readTerrainFile(source: string, bytes: Uint8Array): string {
  if (bytes.length !== FILE_BYTES) {
    const wanted = `the server's Terrain31.att, of ${formatNumber(FILE_BYTES)} bytes`;
    const found =
      bytes.length === CLIENT_FILE_BYTES
        ? "is the game client's EncTerrain31.att, which is another format"
        : `has ${formatNumber(bytes.length)} bytes`;
    throw new InputError(source, `${found}. Bastide reads ${wanted}`);
  }
  const symbols = Array.from(bytes.subarray(HEADER_BYTES), symbolOf).join('');
  if (!/[~#]/.test(symbols))
    throw new InputError(source, "has no walls, so it is not the castle's terrain");
  return symbols.replaceAll(/\.+|s+|~+|#+/g, (run) => `${run.length}${run[0]}`);
}

/** Undefined unless the runs cover the map exactly. */
export function expandRuns(runs: string): Uint8Array | undefined {
  const surface = new Uint8Array(TILE_COUNT);
  let tile = 0;
  let read = 0;
  for (const [run, count, symbol] of runs.matchAll(RUN)) {
    surface.fill(SURFACE_OF_SYMBOL[symbol!]!, tile, (tile += Number(count)));
    read += run.length;
  }
  return tile === TILE_COUNT && read === runs.length ? surface : undefined;
}

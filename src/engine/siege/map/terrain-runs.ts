import { Surface } from './battlefield';
import { TILE_COUNT } from './tiles';

const SYMBOL_OF_SURFACE: Record<number, string> = {
  [Surface.Ground]: '.',
  [Surface.Road]: '.',
  [Surface.Safe]: 's',
};
const SURFACE_OF_SYMBOL: Record<string, number> = {
  '.': Surface.Ground,
  s: Surface.Safe,
  '#': Surface.Rock,
  // Older scenarios have a second symbol for blocked ground.
  '~': Surface.Rock,
};
const RUN = /(\d{1,5})([.s~#])/gy;

/** Runs of open, safe and blocked tiles ("256#12.4s…"), which is how a scenario embeds a terrain. */
export function encodeRuns(surface: Uint8Array): string {
  const symbols = Array.from(surface, (kind) => SYMBOL_OF_SURFACE[kind] ?? '#').join('');
  return symbols.replaceAll(/\.+|s+|#+/g, (run) => `${run.length}${run[0]}`);
}

/** Undefined unless the runs cover the map exactly. */
export function decodeRuns(runs: string): Uint8Array | undefined {
  const surface = new Uint8Array(TILE_COUNT);
  let tile = 0;
  let read = 0;
  for (const [run, count, symbol] of runs.matchAll(RUN)) {
    surface.fill(SURFACE_OF_SYMBOL[symbol!]!, tile, (tile += Number(count)));
    read += run.length;
  }
  return tile === TILE_COUNT && read === runs.length ? surface : undefined;
}

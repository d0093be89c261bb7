import { strFromU8 } from 'fflate';
import type { SiegeRules } from '../../data/siege-rules';
import { InputError } from '../../input-error';
import { formatNumber } from '../../words';
import { isWalkable, Surface } from './battlefield';
import { CLIENT_FILE_SIZES, clientSurface } from './client-terrain';
import { groundOfDrawing, rectOfBox } from './drawing';
import { encodeRuns } from './terrain-runs';
import { grown, rectAt, TILE_COUNT, tileOf, tilesIn } from './tiles';

export const TERRAIN_FILE_MEGABYTES = 1;

const SERVER_HEADER_BYTES = 3;
const SERVER_FILE_SIZE = SERVER_HEADER_BYTES + TILE_COUNT;
const SURFACE_OF_SERVER_BYTE: number[] = [Surface.Ground, Surface.Safe];

/** How far from the crown and from a statue the client's files block ground that the server leaves open. */
const DAIS_REACH = 6;
const PLINTH_REACH = 1;

export interface TerrainFile {
  map: { kind: 'terrain'; name: string; runs: string };
  /** A sentence that the user should read before trusting a battle on it. */
  caution?: string;
}

/** Reads the server's Terrain31.att, or the game client's EncTerrain312.att or EncTerrain31.att. */
export function readTerrainFile(rules: SiegeRules, name: string, bytes: Uint8Array): TerrainFile {
  const surface = surfaceOf(name, bytes);
  if (!surface.includes(Surface.Rock)) {
    throw new InputError(name, "has no walls, so it is not the castle's terrain");
  }
  const isClients = bytes.length !== SERVER_FILE_SIZE;
  const isPeacetime =
    isClients && rules.castle.statues.some((statue) => !isWalkable({ surface }, tileOf(statue)));
  if (isClients) openForBattle(rules, surface);
  const caution = `${name} is the peacetime map, whose yards have obstacles that are gone in a siege. For the siege's own ground, use EncTerrain312.att from the same folder.`;
  return {
    map: { kind: 'terrain', name, runs: encodeRuns(surface) },
    caution: isPeacetime ? caution : undefined,
  };
}

function surfaceOf(name: string, bytes: Uint8Array): Uint8Array {
  if (strFromU8(bytes.subarray(0, 3), true) === 'ATT') {
    const cause = `begins with "ATT", so it is from a much later game client, whose format Bastide cannot read. Use the server's Terrain31.att, or an older client's EncTerrain312.att`;
    throw new InputError(name, cause);
  }
  if (CLIENT_FILE_SIZES.includes(bytes.length)) return clientSurface(name, bytes);
  if (bytes.length === SERVER_FILE_SIZE) {
    const tiles = bytes.subarray(SERVER_HEADER_BYTES);
    return Uint8Array.from(tiles, (byte) => SURFACE_OF_SERVER_BYTE[byte] ?? Surface.Rock);
  }
  const clients = CLIENT_FILE_SIZES.map(formatNumber).join(' or ');
  const cause = `has ${formatNumber(bytes.length)} bytes. The game client's EncTerrain312.att has ${clients}, and the server's Terrain31.att has ${formatNumber(SERVER_FILE_SIZE)}`;
  throw new InputError(name, cause);
}

/** The client blocks the crown's dais, and in peacetime the statues' places and the throne room's exit. */
function openForBattle(rules: SiegeRules, surface: Uint8Array): void {
  const { crown, statues, warps, drawing } = rules.castle;
  const drawn = groundOfDrawing(rules, drawing);
  const places = [
    grown(rectAt(crown), DAIS_REACH),
    ...statues.map((statue) => grown(rectAt(statue), PLINTH_REACH)),
    ...warps.map(({ from }) => rectOfBox(from)),
  ];
  for (const tile of places.flatMap(tilesIn)) {
    if (isWalkable(drawn, tile) && !isWalkable({ surface }, tile)) surface[tile] = Surface.Ground;
  }
}

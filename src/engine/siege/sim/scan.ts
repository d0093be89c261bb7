import {
  occupiedRow,
  mayBeNear,
  only,
  enemiesOf,
  headsOn,
  rowThrough,
  seatedOn,
  type Crowd,
} from './crowd';
import { yOf, isOnMap, tileAt, MAP_SIZE, xOf, type Tile } from '../map/tiles';
import { FURTHEST_SIGHT } from '../../data/fighter-schema';
import { BYSTANDERS, NONE } from './state';
import type { Battle } from './battle';
import { seenRow } from './sight';

const CENTRE_BIT = FURTHEST_SIGHT;

function columnsWithin(range: number): number {
  return ((2 << (2 * range)) - 1) << (CENTRE_BIT - range);
}

/** The nearest player in range of that set of alliances, or NONE. Only towers see `overWalls`. */
export function nearestEnemy(
  battle: Battle,
  tile: Tile,
  enemies: number,
  range: number,
  overWalls: boolean,
): number {
  const { crowd, sight } = battle;
  if (!mayBeNear(crowd, tile, enemies)) return NONE;
  const row = rowThrough(tile);
  const x = xOf(tile);
  const columns = columnsWithin(range);
  // Ties break one way on even tiles and the other on odd ones, so that no flank is favoured.
  const lean = (tile ^ (tile >> 8)) & 1 ? 1 : -1;
  let nearest = NONE;
  let least = range + 1;
  for (let dy = 0, away = 0; away < least; dy = dy * lean > 0 ? -dy : lean * ++away) {
    let bits = occupiedRow(crowd, row + dy, x, enemies) & columns;
    if (bits !== 0 && !overWalls) bits &= seenRow(sight, tile, dy);
    if (bits === 0) continue;
    const dx = nearestColumn(bits, lean);
    const distance = Math.max(Math.abs(dx), away);
    if (distance >= least) continue;
    least = distance;
    nearest = tile + dy * MAP_SIZE + dx;
  }
  return nearest === NONE ? NONE : enemyOn(battle, nearest, enemies);
}

function nearestColumn(bits: number, lean: number): number {
  const rightwards = bits >> CENTRE_BIT;
  const leftwards = bits & ((1 << CENTRE_BIT) - 1);
  const right = rightwards === 0 ? MAP_SIZE : 31 - Math.clz32(rightwards & -rightwards);
  const left = leftwards === 0 ? MAP_SIZE : Math.clz32(leftwards) - (31 - CENTRE_BIT);
  return right < left || (right === left && lean > 0) ? right : -left;
}

function enemyOn({ crowd, allianceOf }: Battle, tile: Tile, enemies: number): number {
  for (let seat = 0; ; seat++) {
    const player = seatedOn(crowd, tile, seat);
    if (player === NONE || allianceOf[player] === BYSTANDERS) continue;
    if ((only(allianceOf[player]!) & enemies) !== 0) return player;
  }
}

/** How many tiles within range hold an enemy, seen or not. */
export function enemyTilesNear(crowd: Crowd, tile: Tile, alliance: number, range: number): number {
  const enemies = enemiesOf(alliance);
  if (!mayBeNear(crowd, tile, enemies)) return 0;
  let count = 0;
  for (let dy = -range; dy <= range; dy++) {
    let bits = occupiedRow(crowd, rowThrough(tile) + dy, xOf(tile), enemies) & columnsWithin(range);
    for (; bits !== 0; bits &= bits - 1) count++;
  }
  return count;
}

/** Everyone within the square, seen or not. */
export function playersWithin({ crowd }: Battle, centre: Tile, range: number): number[] {
  const players: number[] = [];
  for (let y = yOf(centre) - range; y <= yOf(centre) + range; y++) {
    for (let x = xOf(centre) - range; x <= xOf(centre) + range; x++) {
      if (!isOnMap(x, y) || headsOn(crowd, tileAt(x, y)) === 0) continue;
      for (let seat = 0; seat < crowd.capacity; seat++) {
        const player = seatedOn(crowd, tileAt(x, y), seat);
        if (player !== NONE) players.push(player);
      }
    }
  }
  return players;
}

import type { RoomBattle, RoomState } from '../../src/engine/siege/net/live/room-state';
import { LARGEST_SEED } from '../../src/engine/siege/scenario';
import { newSeed } from '../links';

/** Version 1 of the database kept no seed, no simulator version, and no bill from before the battle. */
export type StoredState = Omit<RoomState, 'seed' | 'battle'> & {
  seed?: number;
  battle?: Omit<RoomBattle, 'simulator' | 'spent'> & Partial<RoomBattle>;
};

export function migrateState(stored: StoredState, firstSeed: number): RoomState {
  const { round, battle, spent } = stored;
  // Version 1 added one to the seed for each round. Only a battle that has begun must keep that seed.
  const seed = battle || round === 1 ? (firstSeed + round - 1) % (LARGEST_SEED + 1) : newSeed();
  return { seed, ...stored, battle: battle && { simulator: 1, spent, ...battle } };
}

import { useMemo } from 'react';
import { playerNames } from '../../engine/siege/parties';
import type { SiegeSource } from '../../feed/source';
import { useGameData } from './game-data';
import { useStatus } from './use-source';

/** By player id. They fit only a view that has the players' details. */
export function usePlayerNames(source: SiegeSource): (string | undefined)[] {
  const alliances = useStatus(source, 'alliances');
  const { partySize } = useGameData().combat;
  return useMemo(() => playerNames(alliances, partySize), [alliances, partySize]);
}

import { useSuspenseQuery } from '@tanstack/react-query';
import { loadGameData, type GameData } from '../../engine/data/game-data';
import { dataQuery } from '../data-files';
import { queryClient } from '../query-client';

const gameDataQuery = dataQuery('game-data', loadGameData);

export function fetchGameData(): Promise<GameData> {
  return queryClient.fetchQuery(gameDataQuery);
}

export function useGameData(): GameData {
  return useSuspenseQuery(gameDataQuery).data;
}

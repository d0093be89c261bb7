import type { Role } from './room-state';

/** In a real room, who tells it what has happened. */
export function isLeader(rank: Role['rank']): boolean {
  return isCommanding(rank) || rank === 'assistant';
}

/** In a real room, who sees the dots and gives orders. Its host is of the room's one alliance. */
export function isCommanding(rank: Role['rank']): boolean {
  return rank === 'host' || rank === 'commander';
}

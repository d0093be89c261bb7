import { strFromU8 } from 'fflate';
import type { Group } from '../../model/forces';
import { readMessage } from '../live/messages';
import { messageEntry, packChunk, unpackChunk, type Chunk } from './chunk';

export interface OwnPlayers {
  /** As the room numbers its guilds. */
  alliance: number;
  groups: Group[];
}

/** A room's replay is the same for every side, so it holds no player's name. Each viewer adds its own. */
export function withOwnNames(chunks: Chunk[], own: OwnPlayers): Chunk[] {
  const [first, ...rest] = chunks[0] ? unpackChunk(chunks[0]) : [];
  const welcome = first && readMessage(strFromU8(first.bytes));
  if (welcome?.type !== 'welcome') return chunks;
  const groups = welcome.scenario.alliances[welcome.lineup.indexOf(own.alliance)]?.groups ?? [];
  for (const [slot, group] of groups.entries()) {
    // With the parties, since they decide which of the battle's players has which name.
    group.members = own.groups[slot]!.members.filter(({ absent }) => !absent).map(
      ({ class: id, count, name, party }) => ({ class: id, count, name, party }),
    );
  }
  return chunks.with(0, packChunk([messageEntry(first!.ms, welcome), ...rest]));
}

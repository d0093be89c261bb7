import * as z from 'zod/mini';
import { alliance } from '../../model/fields';

/** Relative to the app, so that they work under any sub-path. */
export const API = {
  server: 'api/server',
  rooms: 'api/rooms',
  replay: 'api/replay',
  feed: 'api/feed',
  tap: 'api/tap',
  tapStatus: 'api/tap/status',
  tapRoom: 'api/tap/room',
} as const;

export const serverInfoSchema = z.object({
  /** Whether other machines can reach it. If so, making a room needs its key. */
  isOpen: z.boolean(),
  port: z.int(),
  publicUrl: z.optional(z.string()),
  /** Its address on the local network, if it has one and no public one. */
  localAddress: z.optional(z.string()),
});
export type ServerInfo = z.output<typeof serverInfoSchema>;

export const newRoomSchema = z.object({
  scenario: z.unknown(),
  weekly: z._default(z.boolean(), false),
  /** A room for a real siege, which simulates nothing. */
  real: z._default(z.boolean(), false),
  /** The one alliance that a real room is for. */
  alliance: z._default(alliance, 1),
  /** Files that take the place of the server's own game data, such as a designer's draft. */
  data: z._default(z.record(z.string(), z.string()), {}),
});

export type RoomKind = Pick<z.output<typeof newRoomSchema>, 'weekly' | 'real' | 'alliance'>;

/** docs/hosting.md lists these. */
export const LIMITS = {
  rooms: 200,
  /** Each has a thread of its own. */
  battles: 16,
  connections: 5000,
  /** For members and allied masters. The seats that lead are never locked out by a crowd. */
  crowdInRoom: 2500,
  connectionsToSeat: 8,
  messagesPerSecond: 100,
  /** Unsent bytes, beyond its greeting, at which a client is dropped. */
  backlogBytes: 512_000,
  joinMs: 10_000,
  newRoomMegabytes: 8,
  /** To check a room's game data and compile its map. */
  readRoomSeconds: 30,
  unusedDays: 30,
};

export type Limits = typeof LIMITS;

/** What the relay sees of the game. It has no event for anything that the client sends. */
export type GameEvent =
  /** The connect server has answered. */
  | { type: 'reached' }
  /** After a gap, the connection's bytes may go on in the middle of a packet. */
  | { type: 'opened' | 'closed' | 'gap'; connection: number }
  | { type: 'bytes'; connection: number; bytes: Uint8Array }
  | { type: 'problem'; text: string };

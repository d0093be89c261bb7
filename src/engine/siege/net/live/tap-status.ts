import * as z from 'zod/mini';

/** In the order in which a player passes them. */
export const TAP_STEPS = ['waiting', 'connected', 'on-map', 'in-battle'] as const;
export type TapStep = (typeof TAP_STEPS)[number];

export const TAP_STEP_NAMES: Record<TapStep, string> = {
  waiting: 'Waiting for the game',
  connected: 'Connected',
  'on-map': 'On the siege map',
  'in-battle': 'In battle',
};

const sourceSchema = z.union([
  z.object({
    connectServer: z.string(),
    /** Starts the game through the relay. */
    startLine: z.string(),
    /** Why one kind of client cannot use that line. */
    caveats: z.array(z.string()),
  }),
  z.object({ folder: z.string() }),
]);
export type TapSource = z.output<typeof sourceSchema>;

const roomSchema = z.object({
  state: z.enum(['connecting', 'feeding', 'retrying', 'refused']),
  text: z.string(),
});
export type TapRoomStatus = z.output<typeof roomSchema>;

/** What `bastide tap` tells its page. It never holds the room's link. */
export const tapStatusSchema = z.object({
  source: sourceSchema,
  step: z.enum(TAP_STEPS),
  /** The last thing that went wrong, until the game is heard again. */
  problem: z.optional(z.string()),
  room: z.optional(roomSchema),
});
export type TapStatus = z.output<typeof tapStatusSchema>;

/** Null stops feeding the room. */
export const tapRoomRequestSchema = z.object({ link: z.nullable(z.string()) });

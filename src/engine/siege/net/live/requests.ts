import * as z from 'zod/mini';
import { wholeNumber } from '../../../documents/fields';
import { errandSchema } from '../../model/command';
import { count, second, alliance } from '../../model/fields';
import { SCRIPT_PARTS } from '../../scenario';
import { noteSchema } from './real/real-event';
import { WORKS } from './senior';

export const MOST_REQUEST_BYTES = 256_000;
export const ROOM_SPEEDS = [1, 4, 16];
export const MOST_MEMBERS = 10_000;
export const MOST_MARKS = 1000;
export const HIGHEST_LEVEL = 10_000;

const token = z.string().check(z.maxLength(100));
/** Which state a request that cannot be undone was made against. See repeats.ts. */
const seen = z.optional(z.union([z.number(), token]));

/** What a client asks of our server where the game has no packet. Each is a text frame of JSON. */
export const requestSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('join'), link: token, seat: z.optional(token) }),
  z.object({ type: z.literal('tap'), link: token }),
  z.object({ type: z.literal('map'), onMap: z.boolean() }),
  z.object({ type: z.literal('errand'), command: errandSchema }),
  z.object({ type: z.literal('senior'), open: z.boolean() }),
  z.object({
    type: z.literal('work'),
    kind: z.enum(['gate', 'statue']),
    id: wholeNumber(1),
    work: z.enum(WORKS),
    seen,
  }),
  z.object({
    type: z.literal('register'),
    alliance,
    level: wholeNumber(1, HIGHEST_LEVEL),
    /** Of the leading guild. Left out, the alliance is taken to be one guild. */
    members: z.optional(wholeNumber(1, MOST_MEMBERS)),
  }),
  z.object({ type: z.literal('marks'), alliance, count: wholeNumber(1, MOST_MARKS), seen }),
  z.object({ type: z.literal('call-phase'), part: z.enum(SCRIPT_PARTS), index: count }),
  z.object({ type: z.literal('note'), note: noteSchema }),
  z.object({ type: z.literal('take-back'), serial: count }),
  z.object({ type: z.literal('set-clock'), second }),
  z.object({ type: z.literal('speed'), speed: z.literal(ROOM_SPEEDS) }),
  z.object({ type: z.enum(['end', 'skip', 'again', 'next']), seen }),
  z.object({ type: z.enum(['start', 'pause', 'close', 'ping']) }),
]);

export type Request = z.output<typeof requestSchema>;
export type RequestOf<Type> = Extract<Request, { type: Type }>;

/** A request that is not allowed. Its message is for the player who made it. */
export class RefusedRequest extends Error {}

import * as z from 'zod/mini';
import { CYCLE_STATES } from '../../../data/cycle-rules';
import { MOST_MARKER_SLOTS } from '../../../data/siege-schema';
import { wholeNumber } from '../../../documents/fields';
import { RANKS } from '../protocol/audience';
import { openDocument } from '../../../documents/document';
import { battlefieldSchema } from '../../map/battlefield';
import { gateCommandSchema } from '../../model/command';
import { eventSchema } from '../../model/event';
import { alliance, count, price, second } from '../../model/fields';
import { reportSchema } from '../../model/report';
import { errandViewSchema, markerViewSchema, viewSchema } from '../../model/view';
import { drawingSchema, type Drawing } from '../../../drawing/drawing';
import { triggerSchema } from '../../model/trigger';
import { scenarioKind, SCRIPT_PARTS, type Scenario } from '../../scenario';
import { shownNoteSchema } from './real/real-event';
import { WORKS } from './senior';

/** Why the server closed a socket for good. After any other code, a client should try again. */
export const FinalCloseCode = {
  UnknownLink: 4001,
  RoomClosed: 4002,
  BadRequest: 4003,
  UnreadableRoom: 4004,
  NotForTap: 4005,
  TapReplaced: 4006,
} as const;

export function isFinalClose(code: number): boolean {
  return Object.values<number>(FinalCloseCode).includes(code);
}

/** The server sends `clock` at least this often, so silence means that the connection is dead. */
export const HEARTBEAT_MS = 10_000;
export const SILENCE_MS = 3 * HEARTBEAT_MS;

/** Opened as a file is, so that an older recording's scenario is migrated. */
const scenario = z.codec(z.unknown(), z.custom<Scenario>(), {
  decode: (value) => openDocument(scenarioKind, "The feed's scenario", value),
  encode: (value) => value,
});

/** Its schema tidies what people type, and so only reads. */
const drawing = z.codec(z.unknown(), z.custom<Drawing>(), {
  decode: (value) => z.parse(drawingSchema, value),
  encode: (value) => value,
});

const phaseTitle = { index: count, name: z.string() };

const rank = z.enum(RANKS);

const role = z.union([
  z.object({ rank: z.literal('host'), alliance: z.optional(z.undefined()) }),
  z.object({ rank, alliance }),
]);

/** What our server sends where the game has no packet. Each is a text frame of JSON. */
const messageSchema = z.discriminatedUnion('type', [
  // The only message with secrets, and so the only one that is never recorded.
  z.object({
    type: z.literal('keys'),
    seat: z.string(),
    links: z.array(z.object({ alliance, rank, link: z.string() })),
  }),
  z.object({
    type: z.literal('welcome'),
    round: count,
    role,
    /** The names of all the room's alliances. */
    guilds: z.array(z.string()),
    /** The room's alliances in the order of `scenario`, which is how views and events number them. */
    lineup: z.array(alliance),
    scenario,
    field: battlefieldSchema,
    /** The ids of the terrains that the field's tiles refer to. */
    terrains: z.array(z.string()),
    markerSlots: wholeNumber(1, MOST_MARKER_SLOTS),
    orderIntervalMs: count,
    /** Set in a room for a real siege. */
    isReal: z.optional(z.boolean()),
    /** A real room's host has the commander's role. */
    isRealHost: z.optional(z.boolean()),
  }),
  z.object({
    type: z.literal('clock'),
    phase: z.enum(['waiting', 'loading', 'running', 'paused', 'interrupted', 'over']),
    second,
    speed: wholeNumber(1, 1000),
  }),
  z.object({ type: z.literal('seat'), onMap: z.boolean() }),
  z.object({
    type: z.literal('cycle'),
    state: z.enum(CYCLE_STATES),
    name: z.string(),
    nextName: z.string(),
    /** On the real calendar, in milliseconds since 1970. */
    until: z.number(),
    owner: alliance,
    registrations: z.array(z.object({ alliance, marks: count, score: count })),
    selected: z.array(alliance),
  }),
  z.object({
    type: z.literal('offers'),
    offers: z.array(
      z.object({ kind: z.enum(['gate', 'statue']), id: count, work: z.enum(WORKS), price }),
    ),
    spent: price,
  }),
  z.object({ type: z.literal('presence'), present: z.array(z.object({ alliance, rank, count })) }),
  z.object({ type: z.literal('errands'), errands: z.array(errandViewSchema) }),
  z.object({ type: z.literal('view'), view: viewSchema }),
  z.object({
    type: z.literal('history'),
    /** If so, this is all that has happened. Otherwise it adds to what came before. */
    whole: z.boolean(),
    events: z.array(eventSchema),
    strengths: z.array(z.array(count)),
  }),
  z.object({ type: z.literal('ended'), report: reportSchema }),
  z.object({
    type: z.literal('phase'),
    present: z.optional(
      z.object({
        ...phaseTitle,
        count,
        text: z.optional(z.string()),
        drawing: z.optional(drawing),
      }),
    ),
    /** The one that a leader can call. */
    next: z.optional(z.object({ ...phaseTitle, part: z.enum(SCRIPT_PARTS), when: triggerSchema })),
  }),
  // How a real siege stands. It overrules what the game's packets say of the same things.
  z.object({
    type: z.literal('real'),
    isRunning: z.boolean(),
    isDefending: z.boolean(),
    isClockLate: z.boolean(),
    /** Places in the battlefield's list of structures. */
    fallen: z.array(count),
    markers: z.array(markerViewSchema),
    levers: z.array(gateCommandSchema),
    /** The markers at which the script waits for their groups to arrive. */
    awaited: z.array(markerViewSchema),
    notes: z.array(shownNoteSchema),
  }),
  z.object({ type: z.literal('tap'), isConnected: z.boolean() }),
  z.object({ type: z.literal('tapped'), room: z.string(), guild: z.string() }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('refused'), reason: z.string() }),
]);

export type Message = z.output<typeof messageSchema>;
export type MessageOf<Type> = Extract<Message, { type: Type }>;

export function writeMessage(message: Message): string {
  return JSON.stringify(z.encode(messageSchema, message));
}

/** Undefined for anything that is not one of our messages: another server may send any text. */
export function readMessage(text: string): Message | undefined {
  try {
    const json: unknown = JSON.parse(text);
    // A failed parse lists every fault, which for a long message takes hundreds of megabytes.
    return z.validate(messageSchema, json) ? z.parse(messageSchema, json) : undefined;
  } catch {
    return undefined;
  }
}

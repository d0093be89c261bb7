import * as z from 'zod/mini';
import { ORDER_KINDS } from './command';
import { alliance, count, position, second } from './fields';

const byAlliance = { second, alliance };
const byNobody = { second, alliance: z.optional(z.undefined()) };
const byGroup = { ...byAlliance, group: count };

export const eventSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('order'),
    ...byGroup,
    order: z.enum(ORDER_KINDS),
    ...position,
    builtIn: z.boolean(),
  }),
  z.object({ kind: z.enum(['released', 'ceased-fire']), ...byGroup }),
  z.object({ kind: z.literal('catapult-ordered'), ...byGroup, catapult: count, zone: count }),
  /** The alliance is the stone's own. */
  z.object({
    kind: z.enum(['life-stone-placed', 'life-stone-broken']),
    ...byAlliance,
    ...position,
  }),
  z.object({ kind: z.literal('first-blood'), ...byNobody, ...position }),
  z.object({ kind: z.literal('wall-jumped'), ...byGroup, ...position }),
  z.object({ kind: z.literal('outlaw'), second, alliance: z.optional(alliance), ...position }),
  z.object({
    kind: z.enum(['gate-opened', 'gate-closed', 'gate-fell']),
    ...byAlliance,
    gate: count,
  }),
  z.object({ kind: z.literal('statue-fell'), ...byAlliance, statue: count }),
  z.object({ kind: z.literal('building-fell'), ...byAlliance, name: z.string(), ...position }),
  /** Only a real game's feed has it. If `late`, the battle began earlier, and the feed joined it here. */
  z.object({ kind: z.literal('battle-started'), ...byNobody, late: z.boolean() }),
  /** A real game names the guild. At the end it is empty if nobody owns the castle. */
  z.object({
    kind: z.enum(['crown-captured', 'battle-ended']),
    ...byAlliance,
    guild: z.optional(z.string()),
  }),
  /** With what the ruins had cost. A capture follows at once. */
  z.object({ kind: z.literal('town-sacked'), ...byAlliance, gold: z.int() }),
]);

export type BattleEvent = z.output<typeof eventSchema>;

type WithoutSecond<Event> = Event extends unknown ? Omit<Event, 'second'> : never;
export type UntimedEvent = WithoutSecond<BattleEvent>;

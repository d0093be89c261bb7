import * as z from 'zod/mini';
import type { SiegeRules } from '../../data/siege-rules';
import type { Point } from '../map/tiles';
import { number, position } from './fields';

/** In the order of their codes on the wire. */
export const ORDER_KINDS = ['attack', 'defend', 'wait'] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

export const Order = { Attack: 0, Defend: 1, Wait: 2 } as const;

/** Each takes one player from the group's marker, or sends one back to it. */
const ERRANDS = [
  /** One of the group goes to work the catapult, and fires at that one of its zones. */
  z.object({ action: z.enum(['catapult']), group: number, catapult: number, zone: number }),
  z.object({ action: z.enum(['cease-fire']), group: number }),
  /** One of the group carries the alliance's life stone there. */
  z.object({ action: z.enum(['life-stone']), group: number, ...position }),
] as const;

export const errandSchema = z.discriminatedUnion('action', ERRANDS);
export type ErrandCommand = z.output<typeof errandSchema>;

export const gateCommandSchema = z.object({ action: z.enum(['open', 'close']), gate: number });

const COMMANDS = [
  z.object({ action: z.enum(ORDER_KINDS), group: number, ...position }),
  /** Hands the group back to the built-in commander. */
  z.object({ action: z.enum(['release']), group: number }),
  gateCommandSchema,
  ...ERRANDS,
] as const;

export const ACTIONS = COMMANDS.flatMap(({ shape }) => [...shape.action.options]);

/** What a click, a script's line and the network all give. */
export const commandSchema = z.discriminatedUnion(
  'action',
  COMMANDS,
  `must be ${ACTIONS.slice(0, -1).join(', ')} or ${ACTIONS.at(-1)}`,
);
export type Command = z.output<typeof commandSchema>;
export type Action = Command['action'];

export interface Marker extends Point {
  group: number;
  order: OrderKind;
}

export interface Aim {
  catapult: number;
  zone: number;
}

/** What a command is given to and aimed at. Code that only needs these asks here, and never tests a command's shape. */
interface CommandParts {
  /** For one group or gate, a command replaces an earlier one that sets the same thing. */
  sets: 'marker' | 'gate' | 'catapult' | 'life-stone';
  group?: number;
  gate?: number;
  point?: Point;
  aim?: Aim;
  /** Set if it puts the group's marker on the point. */
  marker?: Marker;
}

export function partsOf(command: Command): CommandParts {
  switch (command.action) {
    case 'attack':
    case 'defend':
    case 'wait': {
      const { action: order, group, x, y } = command;
      return { sets: 'marker', group, point: { x, y }, marker: { group, order, x, y } };
    }
    case 'release':
      return { sets: 'marker', group: command.group };
    case 'open':
    case 'close':
      return { sets: 'gate', gate: command.gate };
    case 'catapult':
      return {
        sets: 'catapult',
        group: command.group,
        aim: { catapult: command.catapult, zone: command.zone },
      };
    case 'cease-fire':
      return { sets: 'catapult', group: command.group };
    case 'life-stone':
      return { sets: 'life-stone', group: command.group, point: { x: command.x, y: command.y } };
  }
}

/** A command from outside the scenario, already authorised, and the tick on which it takes effect. */
export interface Input {
  tick: number;
  alliance: number;
  command: Command;
}

/** The rate limit. An attempt that it refuses must not be recorded: that would restart the timer. */
export function mayAttempt({ siege }: SiegeRules, lastAttemptMs: number, nowMs: number): boolean {
  return nowMs - lastAttemptMs >= siege.orderIntervalMs;
}

export type GateCommand = Extract<Command, { action: 'open' | 'close' }>;

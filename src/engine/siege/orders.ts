import type { SiegeRules } from '../data/siege-rules';
import type { Point } from './map/tiles';

/** In the order of their codes on the wire. */
export const ORDER_KINDS = ['attack', 'defend', 'wait'] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

export const Order = { Attack: 0, Defend: 1, Wait: 2 } as const;

export interface GateCommand {
  action: 'open' | 'close';
  gate: number;
}

/** Groups count from 1, as players see them. */
export type Command =
  | ({ action: OrderKind; group: number } & Point)
  /** Hands the group back to the built-in commander. */
  | { action: 'release'; group: number }
  | GateCommand;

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

import { serverSwitches, type ServerSwitches } from '../data/fighter-schema';
import type { SiegeRules } from '../data/siege-rules';
import type { Scenario } from './scenario';

export const SWITCH_NAMES = Object.keys(serverSwitches.shape) as (keyof ServerSwitches)[];

export type ServerChoice = Pick<Scenario, 'server' | keyof ServerSwitches>;

/** Those of the scenario's server, but for any that it sets itself. */
export function switchesOf(
  { servers }: Pick<SiegeRules, 'servers'>,
  scenario: ServerChoice,
): ServerSwitches {
  const server = servers.find(({ id }) => id === scenario.server) ?? servers[0]!;
  return Object.fromEntries(
    SWITCH_NAMES.map((name) => [name, scenario[name] ?? server[name]]),
  ) as ServerSwitches;
}

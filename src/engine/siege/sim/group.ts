import { MOST_MARKER_SLOTS } from '../../data/siege-schema';
import { Order } from '../model/command';
import type { Group, Scenario } from '../scenario';
import type { Arena } from './arena';
import type { Battle } from './battle';
import type { Destination } from './destinations';
import { BYSTANDERS, GROUP_COUNT } from './state';

/** A marker slot, and the players who follow it. */
export interface BattleGroup {
  readonly index: number;
  readonly alliance: number;
  readonly number: number;
  readonly setup: Group;
  /** Its players are `first` up to, but not including, `first + size`. */
  readonly first: number;
  readonly size: number;
  readonly teleporterPercent: number;
  /** How near its marker, as a route's cost, counts as there. */
  readonly restCost: number;

  order: number;
  attacking: boolean;
  /** One, or one for each switch and the crown when the group is split. None without a marker. */
  destinations: Destination[];
}

export function createGroups({ data }: Arena, scenario: Scenario): BattleGroup[] {
  const nobody = {
    name: '',
    size: 0,
    class: data.classes[0]!.id,
    strength: 100,
    areaSkill: false,
    pets: false,
    teleporters: 0,
  };
  let players = 0;
  return Array.from({ length: GROUP_COUNT }, (_, index): BattleGroup => {
    const alliance = Math.floor(index / MOST_MARKER_SLOTS);
    const slot = index % MOST_MARKER_SLOTS;
    const setup =
      alliance === BYSTANDERS
        ? { ...nobody, size: scenario.bystanders }
        : (scenario.alliances[alliance]?.groups[slot] ?? nobody);
    const { size } = setup;
    players += size;
    return {
      index,
      alliance,
      number: slot + 1,
      setup,
      first: players - size,
      size,
      teleporterPercent: setup.teleporters ?? data.model.teleporterPercent,
      // A disc with about one player to the tile.
      restCost: 2 + Math.floor(Math.sqrt(2 * size)),
      order: Order.Wait,
      attacking: false,
      destinations: [],
    };
  });
}

export function groupsOf({ groups }: Battle, alliance: number): BattleGroup[] {
  return groups.slice(alliance * MOST_MARKER_SLOTS, (alliance + 1) * MOST_MARKER_SLOTS);
}

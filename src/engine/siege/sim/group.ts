import { MOST_MARKER_SLOTS } from '../../data/siege-schema';
import { type Group, sizeOf } from '../model/forces';
import type { Scenario, Alliance } from '../scenario';
import type { GameData } from '../../data/game-data';
import type { Battle } from './battle';
import type { Destination } from './destinations';
import { BYSTANDERS, GROUP_COUNT } from './state';
import { ticksOf } from '../time';

/** How an alliance's players look after themselves. */
interface Habits {
  potions: number;
  reactionTicks: number;
  focusPercent: number;
  blessPotions: number;
}

/** A marker slot, and the players who follow it. */
export interface BattleGroup {
  readonly index: number;
  readonly alliance: number;
  readonly number: number;
  readonly setup: Group;
  /** Its players are `first` up to, but not including, `first + size`. */
  readonly first: number;
  readonly size: number;
  readonly habits: Habits;

  attacking: boolean;
  /** Rival attackers share a respawn area. If they fought on the march, none would reach the castle. */
  foesOnTheMarch: number;
  /** One, or one for each switch and the crown when the group is split. None without a marker. */
  destinations: Destination[];
}

export function createGroups(data: GameData, scenario: Scenario): BattleGroup[] {
  const onlooker = data.classes.find(({ kind }) => kind === 'troop') ?? data.classes[0]!;
  const nobody: Group = {
    name: '',
    members: [],
    strength: 100,
    areaSkill: false,
    pets: false,
    teleporters: 0,
  };
  const bystanders = { ...nobody, members: [{ class: onlooker.id, count: scenario.bystanders }] };
  let players = 0;
  return Array.from({ length: GROUP_COUNT }, (_, index): BattleGroup => {
    const alliance = Math.floor(index / MOST_MARKER_SLOTS);
    const slot = index % MOST_MARKER_SLOTS;
    const isOnlooking = alliance === BYSTANDERS;
    const setup = isOnlooking ? bystanders : (scenario.alliances[alliance]?.groups[slot] ?? nobody);
    const size = sizeOf(setup);
    players += size;
    return {
      index,
      alliance,
      number: slot + 1,
      setup,
      first: players - size,
      size,
      habits: habitsOf(data, scenario.alliances[alliance] ?? { potions: 0 }),
      attacking: false,
      foesOnTheMarch: 0,
      destinations: [],
    };
  });
}

function habitsOf({ model }: GameData, alliance: Partial<Alliance>): Habits {
  return {
    potions: alliance.potions ?? model.potions,
    reactionTicks: ticksOf(alliance.reactionMs ?? model.reactionMs),
    focusPercent: alliance.focusPercent ?? model.focusPercent,
    blessPotions: alliance.blessPotions ?? 0,
  };
}

export function groupsOf({ groups }: Battle, alliance: number): BattleGroup[] {
  return groups.slice(alliance * MOST_MARKER_SLOTS, (alliance + 1) * MOST_MARKER_SLOTS);
}

export function playersOf({ first, size }: BattleGroup): number[] {
  return Array.from({ length: size }, (_, place) => first + place);
}

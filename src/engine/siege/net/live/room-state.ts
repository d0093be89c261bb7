import { findStructure } from '../../map/battlefield';
import { SWITCH_NAMES } from '../../server-switches';
import type { Rank } from '../protocol/audience';
import type { Situation } from '../protocol/situation';
import { minutesOf } from '../../sim/create';
import type { Price } from '../../model/fields';
import { Side } from '../../sides';
import type { Alliance, Scenario } from '../../scenario';
import type { PhaseCall } from '../../script-timing';
import { SIMULATOR_VERSION } from '../../simulator-version';
import { beginCycle, type Cycle } from './cycle';
import type { RealSiege } from './real/real-event';
import type { RoomRules } from './room-rules';
import { holdingsOf, settingOfHolding, type Holding } from './senior';

/** `alliance` is a place in the list of the room's scenario, and never changes. */
export type Role = { rank: 'host'; alliance?: undefined } | { rank: Rank; alliance: number };

/** All of a room that changes, but for its battle's clock and orders. It is stored as JSON. */
export interface RoomState {
  owner: number;
  castle: Holding[];
  /** What each alliance has paid the Senior. */
  spent: Price[];
  /** Counts from 1, and rises when the room moves on from a battle. */
  round: number;
  /** Of this round's battle. The first is the scenario's, and the server draws the rest. */
  seed: number;
  cycle?: Cycle;
  battle?: RoomBattle;
  /** Set in a room for a real siege, which has neither a cycle nor a simulated battle. */
  real?: RealSiege;
}

export interface RoomBattle {
  /** The room's alliances that fight, the defender first. The battle knows them by their places here. */
  lineup: number[];
  /** As it stood at the start. */
  castle: Holding[];
  /** The Senior's bills at the start. */
  spent: Price[];
  /** The version of the simulator that began it. */
  simulator: number;
  /** In a weekly room, when its state of the cycle began. */
  since?: number;
  /** The phases that leaders have called early. */
  calls?: PhaseCall[];
  speed: number;
  paused: boolean;
  /** Set when the battle is cut short, or over. */
  lastTick?: number;
  /** The message with the report, once it is over. */
  ending?: string;
}

export function openingState(rules: RoomRules, weekly: boolean, now: number): RoomState {
  const { data, field, scenario } = rules;
  return {
    owner: 0,
    castle: holdingsOf(data, field, scenario.structures),
    spent: scenario.alliances.map(() => ({ zen: 0, jewels: 0 })),
    round: 1,
    seed: scenario.seed,
    cycle: weekly ? beginCycle(data, now) : undefined,
  };
}

export function isFighting({ battle }: RoomState): boolean {
  return battle?.simulator === SIMULATOR_VERSION && battle.ending === undefined;
}

/** Another simulator began the battle, and this one would fight a different one. */
export function isInterrupted(state: RoomState): boolean {
  return state.battle !== undefined && state.battle.ending === undefined && !isFighting(state);
}

/** Those who would fight if the battle began now, the defender first. */
export function nextLineup({ scenario }: RoomRules, { owner, cycle }: RoomState): number[] {
  const attackers = cycle?.selected ?? [...scenario.alliances.keys()];
  return [owner, ...attackers.filter((alliance) => alliance !== owner)];
}

/** Whether the week's battle is to begin as soon as the server has room for it. */
export function isBattleDue(rules: RoomRules, state: RoomState): boolean {
  return state.cycle?.state === 'start' && !state.battle && nextLineup(rules, state).length > 1;
}

/** The battle's lineup. Before a battle, those who are not yet in it come last. A real room knows of only two. */
export function lineupOf(rules: RoomRules, state: RoomState): number[] {
  if (state.real) return [0, Math.max(state.real.alliance, 1)];
  const everyone = [...nextLineup(rules, state), ...rules.scenario.alliances.keys()];
  return state.battle?.lineup ?? [...new Set(everyone)];
}

export function scenarioOfRound(rules: RoomRules, state: RoomState): Scenario {
  const { scenario, data } = rules;
  return {
    ...scenario,
    minutes: minutesOf({ data }, scenario),
    seed: state.seed,
    alliances: lineupOf(rules, state).map((index, place) => {
      const alliance = scenario.alliances[index]!;
      const keepsItsRole = (index === 0) === (place === 0);
      return keepsItsRole ? alliance : withoutStarts(alliance);
    }),
    structures: (state.battle ?? state).castle.map(settingOfHolding),
  };
}

/** A start suits one role: the attackers' is outside the walls. */
function withoutStarts(alliance: Alliance): Alliance {
  return { ...alliance, groups: alliance.groups.map(({ start: _start, ...group }) => group) };
}

/** What one alliance may know of the scenario: no script, seed or upgrade level, and no other's groups. */
export function scenarioAsKnown(scenario: Scenario, own: number): Scenario {
  const { format, version, name, minutes, map, server, ramPercent } = scenario;
  const switches = Object.fromEntries(SWITCH_NAMES.map((field) => [field, scenario[field]]));
  const ownMembers = scenario.alliances[own]?.groups.flatMap(({ members }) => members) ?? [];
  const builds = scenario.builds.filter((one) =>
    ownMembers.some(({ build }) => build === one.name),
  );
  const alliances = scenario.alliances.map((alliance, index) => ({
    name: alliance.name,
    crest: alliance.crest,
    groups: index === own ? alliance.groups : [],
    script: { attacking: [], defending: [] },
    ...(index === own && alliance.phases && { phases: alliance.phases }),
    ...(index === own && alliance.drawing && { drawing: alliance.drawing }),
  }));
  const unknown = { seed: 1, structures: [], bystanders: 0 };
  return {
    format,
    version,
    name,
    minutes,
    map: map.kind === 'city' ? { ...map, plan: { ...map.plan, drawing: undefined } } : map,
    server,
    ...switches,
    ramPercent,
    builds,
    alliances,
    ...unknown,
  };
}

/** How things stand while no battle is being fought. */
export function situationAtRest(rules: RoomRules, state: RoomState): Situation {
  const { scenario, field, data } = rules;
  const { battle, castle, owner } = state;
  const lineup = lineupOf(rules, state);
  const fighting = battle ? lineup.length : nextLineup(rules, state).length;
  const sideOf = (alliance: number, place: number): number => {
    if (alliance === owner) return Side.Defence;
    if (place >= fighting) return Side.None;
    return Side.Defence + (place || lineup.indexOf(owner));
  };
  return {
    running: false,
    secondsLeft: battle ? 0 : minutesOf({ data }, scenario) * 60,
    alliances: lineup.map((alliance, place) => ({
      name: scenario.alliances[alliance]!.name,
      side: sideOf(alliance, place),
    })),
    captures: 0,
    gates: castle
      .filter(({ kind }) => kind === 'gate')
      .map(({ id, destroyed }) => ({
        id,
        area: field.structures[findStructure(field, 'gate', id)]!.area,
        open: destroyed,
        hasFallen: destroyed,
      })),
    locked: true,
    switches: field.switches.map(() => undefined),
    markers: [],
  };
}

import type { GameData } from '../../data/game-data';
import { characterOf } from '../builds';
import { frontOf, structuresOnTheWay } from '../commander/front';
import { placeName, targetAt, type Target } from '../landmarks';
import type { Battlefield } from '../map/battlefield';
import { pointOf, type Point } from '../map/tiles';
import type { Command, OrderKind } from '../model/command';
import type { Member } from '../model/forces';
import { prepareArena } from '../prepare';
import type { Alliance, Scenario } from '../scenario';
import { createBattle, minutesOf } from '../sim/create';
import { groupsOf, playersOf } from '../sim/group';

export interface Force {
  number: number;
  size: number;
  teleporters: number;
}

/** What a leader sees before the battle, and makes plans from. */
export interface PlanSetting {
  data: GameData;
  scenario: Scenario;
  field: Battlefield;
  alliance: Alliance;
  startsAsOwner: boolean;
  seconds: number;
  /** Our groups that have players, the largest first. */
  forces: Force[];
  /** The gates that can be attacked at once, the best first, each with the ground behind it. */
  firstGates: { gate: Target; behind: Point }[];
  /** Those that stand on the shortest way to the crown, the outermost first. */
  gatesOnTheWay: Target[];
  /** A place to gather, short of the crown. */
  rally: Point;
}

export function planSettingOf(data: GameData, scenario: Scenario, ours: number): PlanSetting {
  const arena = prepareArena(data, scenario);
  const { field } = arena;
  // With no statue to go for first, the front leads to the crown.
  const battle = createBattle(arena, { ...scenario, statuesLock: false });
  const { barriers, rally } = frontOf(battle);
  const gateAt = (point: Point): Target[] =>
    [targetAt(field, point) ?? []].flat().filter(({ kind }) => kind === 'gate');
  return {
    data,
    scenario,
    field,
    alliance: scenario.alliances[ours]!,
    startsAsOwner: ours === 0,
    seconds: 60 * minutesOf(arena, scenario),
    forces: groupsOf(battle, ours)
      .filter(({ size }) => size > 0)
      .map((group) => ({
        number: group.number,
        size: group.size,
        teleporters: playersOf(group).filter((player) => battle.fighters[player]!.teleports).length,
      }))
      .toSorted((a, b) => b.size - a.size),
    firstGates: barriers.flatMap(({ marker, behind }) =>
      gateAt(pointOf(marker)).map((gate) => ({ gate, behind: pointOf(behind) })),
    ),
    gatesOnTheWay: structuresOnTheWay(battle)
      .filter(({ isGate, destroyed }) => isGate && !destroyed)
      .flatMap(gateAt),
    rally: pointOf(rally),
  };
}

export function healthOf({ data, scenario }: PlanSetting, member: Member): number {
  return characterOf(data, scenario.builds, member).figures.health;
}

/** "short of the crown (at 93, 237)". */
export function rallyInWords({ field, rally }: PlanSetting): string {
  return `short of ${placeName(field, field.crown, 0)} (at ${placeName(field, rally)})`;
}

/** Deals the groups out among the places. */
export function send(forces: Force[], action: OrderKind, ...places: Point[]): Command[] {
  return forces
    .map(({ number }, turn) => {
      const { x, y } = places[turn % places.length]!;
      return { action, group: number, x, y };
    })
    .toSorted((a, b) => a.group - b.group);
}

export function release(forces: Force[]): Command[] {
  return forces
    .map(({ number }) => ({ action: 'release' as const, group: number }))
    .toSorted((a, b) => a.group - b.group);
}

import type { GameData } from '../../data/game-data';
import { MOST_MARKER_SLOTS, type TroopClass } from '../../data/siege-schema';
import { Order } from '../orders';
import type { Group, Scenario } from '../scenario';
import { MS_PER_TICK } from '../time';
import type { Arena } from './arena';
import type { Route } from './routes';
import { BYSTANDERS, SQUAD_COUNT } from './state';

/** Where a marker sends players. */
export interface Leg {
  walk: Route;
  /** The teleporters' route. */
  jump: Route;
  /** The fixture to strike, or NONE. */
  strike: number;
  /** The switch or crown to hold, as a place in the arena's spots, or NONE. */
  spot: number;
}

/** A marker slot and the group that follows it, with its figures worked out once. */
export interface Squad {
  readonly index: number;
  readonly alliance: number;
  readonly number: number;
  readonly group: Group;
  /** Its players are `first` up to, but not including, `first + group.size`. */
  readonly first: number;
  readonly teleporterPercent: number;
  readonly maxHealth: number;
  readonly reach: number;
  readonly strikeTicks: number;
  readonly stepTicks: number;
  /** A blow's damage, at the victim's `victimRow` plus the terrain on which the victim stands. */
  readonly damage: Int32Array;
  readonly victimRow: number;
  readonly fixtureDamage: Int32Array;
  /** How near its marker, as a route's cost, counts as there. */
  readonly restCost: number;

  order: number;
  attacking: boolean;
  /** One leg, or one for each switch and the crown when the group is split. None without a marker. */
  legs: Leg[];
}

export function createSquads(arena: Arena, scenario: Scenario): Squad[] {
  const { classes, model, terrains } = arena.data;
  const nobody = {
    name: '',
    size: 0,
    class: classes[0]!.id,
    strength: 100,
    areaSkill: false,
    pets: false,
    teleporters: 0,
  };
  let players = 0;
  return Array.from({ length: SQUAD_COUNT }, (_, index): Squad => {
    const alliance = Math.floor(index / MOST_MARKER_SLOTS);
    const slot = index % MOST_MARKER_SLOTS;
    const group =
      alliance === BYSTANDERS
        ? { ...nobody, size: scenario.bystanders }
        : (scenario.alliances[alliance]?.groups[slot] ?? nobody);
    const classRow = classes.findIndex(({ id }) => id === group.class);
    const troop = classes[classRow]!;
    players += group.size;
    return {
      index,
      alliance,
      number: slot + 1,
      group,
      first: players - group.size,
      teleporterPercent: group.teleporters ?? model.teleporterPercent,
      maxHealth: troop.health,
      reach: troop.reach,
      strikeTicks: Math.round(troop.strikeMs / MS_PER_TICK),
      stepTicks: Math.round(troop.stepMs / MS_PER_TICK),
      damage: damageTable(arena.data, troop, group.strength),
      victimRow: classRow * terrains.length,
      fixtureDamage: fixtureDamageTable(arena, troop, group.strength, scenario.ramPercent),
      // A disc with about one player to the tile.
      restCost: 2 + Math.floor(Math.sqrt(2 * group.size)),
      order: Order.Wait,
      attacking: false,
      legs: [],
    };
  });
}

/** Both terrain modifiers are those of the tile on which the victim stands. */
function damageTable(
  { classes, terrains }: GameData,
  striker: TroopClass,
  strength: number,
): Int32Array {
  const blows = classes.flatMap((victim) =>
    terrains.map(({ attack, defence }) => {
      const force = striker.damage * strength * (100 + attack[striker.id]!);
      const guard = victim.defence[striker.id]! * (100 + defence[victim.id]!);
      return Math.round(force / guard);
    }),
  );
  return Int32Array.from(blows);
}

function fixtureDamageTable(
  { fixtures, data }: Arena,
  striker: TroopClass,
  strength: number,
  ramPercent: number,
): Int32Array {
  const { defenceThatHalves, statueDamagePercent } = data.model;
  return Int32Array.from(fixtures, ({ structure, defence }) => {
    const percent = structure.kind === 'statue' ? statueDamagePercent : ramPercent;
    const force = striker.structureDamage * strength * percent * defenceThatHalves;
    return Math.round(force / (10_000 * (defenceThatHalves + defence)));
  });
}

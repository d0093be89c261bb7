import { type Battle, record } from '../battle';
import type { ShotView } from '../../model/view';
import type { Command } from '../../model/command';
import { Activity, GROUP_COUNT, groupIndex, tickOf } from '../state';
import { Errand, endErrands, runnerFor } from './errands';
import { NEVER, TICKS_PER_SECOND, ticksOf } from '../../time';
import { PASSED } from '../pace';
import { Side, isAttacking } from '../../sides';
import { Timer, setTimer } from '../wheel';
import { MOST_CATAPULTS } from '../../../data/castle-schema';
import { distanceBetween, pointOf, tileAt, tileOf } from '../../map/tiles';
import { groupsOf } from '../group';
import { hit } from './combat';
import { playersWithin } from '../scan';
import { randomBelow } from '../random';
import { withoutSkill } from '../fighter';

export const CATAPULT_COLUMNS = {
  /** The zone that an operator aims at. */
  zone: [Uint8Array, 'players'],
  /** Set once a person or script has said what the group does with catapults. */
  hasCatapultOrder: [Uint8Array, GROUP_COUNT],
  /** Each catapult's latest shot. */
  shotTick: [Int32Array, MOST_CATAPULTS, -NEVER],
  shotTile: [Uint16Array, MOST_CATAPULTS],
  shooter: [Int16Array, MOST_CATAPULTS],
} as const;

export function mayUseCatapult({ arena }: Battle, catapult: number, side: number): boolean {
  const belongsTo = arena.field.catapults?.[catapult]?.side;
  return belongsTo === 'attack'
    ? isAttacking(side)
    : belongsTo === 'defence' && side === Side.Defence;
}

export function orderCatapult(
  battle: Battle,
  alliance: number,
  command: Extract<Command, { action: 'catapult' }>,
): void {
  const { arena, state } = battle;
  const group = battle.groups[groupIndex(alliance, command.group)]!;
  const catapult = command.catapult - 1;
  if (group.size === 0 || !mayUseCatapult(battle, catapult, state.side[alliance]!)) return;
  endErrands(battle, groupsOf(battle, alliance), (errand) => errand === Errand.Catapult + catapult);
  const operator = runnerFor(battle, group, 'catapult', tileOf(arena.field.catapults![catapult]!));
  state.errand[operator] = Errand.Catapult + catapult;
  state.zone[operator] = command.zone - 1;
  state.hasCatapultOrder[group.index] = 1;
  record(battle, {
    kind: 'catapult-ordered',
    alliance,
    group: group.number,
    catapult: command.catapult,
    zone: command.zone,
  });
}

export function ceaseFire(battle: Battle, alliance: number, number: number): void {
  const group = battle.groups[groupIndex(alliance, number)]!;
  endErrands(battle, [group], (errand) => errand >= Errand.Catapult);
  battle.state.hasCatapultOrder[group.index] = 1;
  record(battle, { kind: 'ceased-fire', alliance, group: number });
}

/** An operator's deed: fires at a random tile of the zone, once the last shot has landed. */
export function workCatapult(battle: Battle, player: number, catapult: number): number {
  const { arena, state } = battle;
  const { catapultWorkedWithin, catapultFlightMs } = arena.data.combat;
  const engine = arena.field.catapults![catapult]!;
  if (distanceBetween(state.tile[player]!, tileOf(engine)) > catapultWorkedWithin) return PASSED;
  const [tick, flight] = [tickOf(state), ticksOf(catapultFlightMs)];
  if (tick >= state.shotTick[catapult]! + flight) {
    const { left, right, bottom, top } = engine.zones[state.zone[player]!]!;
    state.shotTile[catapult] = tileAt(
      left + randomBelow(state, right - left + 1),
      bottom + randomBelow(state, top - bottom + 1),
    );
    state.shotTick[catapult] = tick;
    state.shooter[catapult] = player;
    setTimer(state, Timer.Shot + catapult, tick + flight);
  }
  state.activity[player] = Activity.Firing;
  return state.shotTick[catapult]! + flight - tick;
}

export function landShot(battle: Battle, catapult: number): void {
  const { arena, state, allianceOf } = battle;
  const shooter = state.shooter[catapult]!;
  const plain = withoutSkill(battle.fighters[shooter]!);
  for (const victim of playersWithin(
    battle,
    state.shotTile[catapult]!,
    arena.data.combat.catapultBlastWithin,
  )) {
    if (!mayUseCatapult(battle, catapult, state.side[allianceOf[victim]!]!))
      hit(battle, shooter, plain, victim, 1);
  }
}

/** The shots that are in the air, or have landed since the tick. */
export function shotsView({ arena, state, allianceOf }: Battle, sinceTick: number): ShotView[] {
  const flight = ticksOf(arena.data.combat.catapultFlightMs);
  return (arena.field.catapults ?? []).flatMap(({ x, y }, catapult) => {
    const tick = state.shotTick[catapult]!;
    if (tick < 0 || tick + flight < sinceTick) return [];
    const alliance = allianceOf[state.shooter[catapult]!]!;
    return [
      {
        second: tick / TICKS_PER_SECOND,
        alliance,
        from: { x, y },
        to: pointOf(state.shotTile[catapult]!),
      },
    ];
  });
}

import type { Battle } from './battle';
import type { BattleGroup } from './group';
import { type Destination, isBarredFrom } from './destinations';
import type { Fighter } from './fighter';
import { Activity, tickOf } from './state';
import { PASSED } from './pace';
import { TICKS_PER_SECOND } from '../time';
import { buffParty, dropLapsedBuffs } from './mechanics/buffs';
import { drinkBless, drinkPotions } from './mechanics/potions';
import { followsCall } from './targets';
import { hasEscort } from './mechanics/teleport';
import { summonParty } from './mechanics/summons';
import { takeUpSpotJob } from './mechanics/errands';

const CHORE_TICKS = 3 * TICKS_PER_SECOND;

/** What a player sees to every few seconds, and not at each step or blow. Only a summons takes time. */
export function doChores(
  battle: Battle,
  player: number,
  fighter: Fighter,
  group: BattleGroup,
  destination: Destination,
): number {
  const { state } = battle;
  const tick = tickOf(state);
  if (fighter.summons) {
    const ticks = summonParty(battle, player, destination.walk);
    if (ticks !== PASSED) return ticks;
  }
  state.choreTick[player] = tick + CHORE_TICKS;
  if (state.potionTick[player]! <= tick) drinkPotions(battle, player, fighter);
  dropLapsedBuffs(state, player, tick);
  if (fighter.barrierPerMille > 0 || fighter.heal > 0) buffParty(battle, player, fighter);
  if (state.activity[player] === Activity.Striking) {
    drinkBless(battle, player, group.habits.blessPotions);
    if (followsCall(battle, player, fighter, group))
      state.target[player] = state.called[battle.partyFirst[player]!]!;
  }
  const needsLift =
    group.attacking && !fighter.teleports && isBarredFrom(destination, state.tile[player]!);
  state.escorted[player] = Number(needsLift && hasEscort(battle, player, destination));
  takeUpSpotJob(battle, player, group);
  return PASSED;
}

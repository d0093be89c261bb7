import { leadAlliance, leadBystanders } from '../command/commander';
import { obey, sendNextOrder } from '../command/markers';
import { runScript } from '../command/script';
import { TICKS_PER_SECOND } from '../time';
import { NONE } from './arena';
import { record, type Battle } from './battle';
import { fireTowers } from './combat';
import { checkCrown } from './crown';
import { healStatues } from './fixtures';
import { closeGatesThatAreDue } from './gates';
import { Counter, defenderOf, tickOf } from './state';
import { takeTurn } from './turn';
import { schedule, takeDue } from './wheel';

export function isOver({ state, endTick }: Battle): boolean {
  return tickOf(state) >= endTick;
}

/** Runs every tick before `tick`, or to the end of the battle if that comes first. */
export function advanceTo(battle: Battle, tick: number): void {
  const { state } = battle;
  while (tickOf(state) < tick && !isOver(battle)) {
    runTick(battle, tickOf(state));
    state.counters[Counter.Tick]!++;
    if (isOver(battle)) record(battle, { kind: 'battle-ended', alliance: defenderOf(state) });
  }
}

function runTick(battle: Battle, tick: number): void {
  const { state, inputs } = battle;
  while (battle.nextInput < inputs.length && inputs[battle.nextInput]!.tick <= tick) {
    const input = inputs[battle.nextInput++]!;
    obey(battle, input.alliance, input.command, false);
  }
  if (tick % TICKS_PER_SECOND === 0) runSecond(battle, tick / TICKS_PER_SECOND);
  for (let player = takeDue(state, tick); player !== NONE;) {
    const next = state.nextDue[player]!;
    schedule(state, player, tick + takeTurn(battle, player));
    player = next;
  }
}

function runSecond(battle: Battle, second: number): void {
  const { siege, model } = battle.arena.data;
  checkCrown(battle);
  fireTowers(battle);
  if (second % siege.regenSeconds === 0) healStatues(battle);
  const commandersThink = second % model.commanderSeconds === 0;
  for (let alliance = 0; alliance < battle.scenario.alliances.length; alliance++) {
    runScript(battle, alliance, second);
    if (commandersThink) leadAlliance(battle, alliance);
    sendNextOrder(battle, alliance);
  }
  if (commandersThink) leadBystanders(battle);
  closeGatesThatAreDue(battle);
}

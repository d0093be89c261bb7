import { leadAlliance, leadBystanders } from '../commander/commander';
import { obey, runMechanicsEachSecond, runTimer } from './mechanics';
import { sendNextOrder } from './mechanics/markers';
import { runScript } from '../commander/script';
import { TICKS_PER_SECOND } from '../time';
import { defenderOf, NONE, tickOf } from './state';
import { record, type Battle } from './battle';
import { closeGatesThatAreDue } from './mechanics/gates';
import { takeTurn } from './turn';
import { schedule, takeDue, takeTimer } from './wheel';

export function isOver({ state, endTick }: Battle): boolean {
  return tickOf(state) >= endTick;
}

/** Runs every tick before `tick`, or to the end of the battle if that comes first. */
export function advanceTo(battle: Battle, tick: number): void {
  const { state } = battle;
  while (tickOf(state) < tick && !isOver(battle)) {
    runTick(battle, tickOf(state));
    state.tick[0]!++;
    if (isOver(battle)) record(battle, { kind: 'battle-ended', alliance: defenderOf(state) });
  }
}

function runTick(battle: Battle, tick: number): void {
  const { state, inputs } = battle;
  while (battle.nextInput < inputs.length && inputs[battle.nextInput]!.tick <= tick) {
    const input = inputs[battle.nextInput++]!;
    obey(battle, input.alliance, input.command, false);
  }
  for (let timer = takeTimer(state, tick); timer !== NONE; timer = takeTimer(state, tick))
    runTimer(battle, timer);
  if (tick % TICKS_PER_SECOND === 0) runSecond(battle, tick / TICKS_PER_SECOND);
  for (let player = takeDue(state, tick); player !== NONE;) {
    const next = state.nextDue[player]!;
    schedule(state, player, tick + takeTurn(battle, player, tick));
    player = next;
  }
}

function runSecond(battle: Battle, second: number): void {
  runMechanicsEachSecond(battle);
  const commandersThink = second % battle.arena.data.model.commanderSeconds === 0;
  for (let alliance = 0; alliance < battle.scenario.alliances.length; alliance++) {
    runScript(battle, alliance, second);
    if (commandersThink) leadAlliance(battle, alliance);
    sendNextOrder(battle, alliance);
  }
  if (commandersThink) leadBystanders(battle);
  closeGatesThatAreDue(battle);
}

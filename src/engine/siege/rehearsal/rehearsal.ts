import type { GameData } from '../../data/game-data';
import { clamp } from '../../numbers';
import { advanceTo, isOver } from '../sim/advance';
import type { Arena } from '../sim/arena';
import type { Battle } from '../sim/battle';
import { createBattle, restoreBattle } from '../sim/create';
import type { BattleEvent } from '../model/event';
import { tickOf } from '../sim/state';
import { milestonesOf } from '../commander/script';
import { momentOf } from '../script-timing';
import { prepareArena } from '../prepare';
import type { Scenario } from '../scenario';
import { refuseProblems, scenarioProblems } from '../scenario-problems';
import { secondOf, TICKS_PER_SECOND } from '../time';
import { Checkpoints } from './checkpoints';
import { changedLines, hasSameArena, hasSameOpening } from './revision';
import { SAMPLE_TICKS, strengthsOf } from './strengths';

/** A battle that can be sought: a scout computes it ahead and leaves checkpoints for a second copy to replay from. */
export class Rehearsal {
  /** All events as far as the scout has come. */
  readonly events: BattleEvent[] = [];
  /** The living of each alliance, every STRENGTH_SAMPLE_SECONDS from 0, as far as the scout has come. */
  readonly strengths: number[][] = [];
  readonly scout: Battle;
  private readonly replay: Battle;
  private readonly checkpoints = new Checkpoints();

  /** Throws an InputError if the scenario has a problem. */
  static open(data: GameData, scenario: Scenario): Rehearsal {
    return new Rehearsal(prepareArena(data, scenario), scenario);
  }

  private constructor(arena: Arena, scenario: Scenario) {
    this.scout = createBattle(arena, scenario);
    this.replay = createBattle(arena, scenario);
    this.takeNotes();
  }

  get computedTick(): number {
    return tickOf(this.scout.state);
  }

  get isComputed(): boolean {
    return isOver(this.scout);
  }

  /** Computes the next few seconds. Call it between frames until `isComputed`. */
  computeAhead(): void {
    if (this.isComputed) return;
    advanceTo(this.scout, this.computedTick + SAMPLE_TICKS);
    this.takeNotes();
  }

  /** The battle at the tick, or as near it as has been computed. It is good until the next call. */
  battleAt(tick: number): Battle {
    const wanted = clamp(tick, 0, this.computedTick);
    const checkpoint = this.checkpoints.latestUpTo(wanted);
    const now = tickOf(this.replay.state);
    // Playing on is cheaper than a restore, until the gap is wide.
    if (now > wanted || now + SAMPLE_TICKS < checkpoint.tick)
      restoreBattle(this.replay, checkpoint.bytes);
    advanceTo(this.replay, wanted);
    this.replay.events.length = 0;
    return this.replay;
  }

  /**
   * The rehearsal of an edited scenario. After a change to a script it is this one, wound back to just
   * before the change. Throws an InputError, and changes nothing, if the scenario has a problem.
   */
  revised(scenario: Scenario): Rehearsal {
    const { arena, scenario: before } = this.scout;
    if (!hasSameArena(before, scenario)) return Rehearsal.open(arena.data, scenario);
    refuseProblems(scenario.name, scenarioProblems(arena.data, arena.field, scenario));
    if (!hasSameOpening(before, scenario)) return new Rehearsal(arena, scenario);

    const moments = scenario.alliances.flatMap((_, alliance) =>
      changedLines(before, scenario, alliance).map(({ when }) =>
        momentOf(milestonesOf(this.scout, alliance), when),
      ),
    );
    this.scout.scenario = scenario;
    this.replay.scenario = scenario;
    this.forgetFrom(Math.min(...moments) * TICKS_PER_SECOND);
    return this;
  }

  private takeNotes(): void {
    const { state, events } = this.scout;
    for (const event of events.splice(0)) this.events.push(event);
    if (this.computedTick === this.checkpoints.nextTick) this.checkpoints.add(state.bytes);
    this.strengths.push(strengthsOf(this.scout));
  }

  private forgetFrom(changedTick: number): void {
    if (changedTick >= this.computedTick) return;
    const { tick, bytes } = this.checkpoints.latestUpTo(changedTick);
    this.checkpoints.dropAfter(tick);
    restoreBattle(this.scout, bytes);
    if (tickOf(this.replay.state) > tick) restoreBattle(this.replay, bytes);
    this.events.length = this.events.findLastIndex(({ second }) => second < secondOf(tick)) + 1;
    this.strengths.length = tick / SAMPLE_TICKS + 1;
  }
}

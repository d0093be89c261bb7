import type { GameData } from '../../../data/game-data';
import { reportOf } from '../../analysis/report';
import type { Report } from '../../model/report';
import {
  situationOf,
  snapshotOf,
  snapshotTick,
  type Situation,
  type Snapshot,
} from '../protocol/situation';
import { TRAIL_SECONDS } from './replay-recorder';
import { fullView } from '../../sim/full-view';
import { errandsView } from '../../sim/mechanics/errand-orders';
import { withWays } from '../../sim/ways';
import { SAMPLE_TICKS, strengthsOf } from '../../rehearsal/strengths';
import type { ErrandView, MarkerView, SiegeView } from '../../model/view';
import { advanceTo, isOver } from '../../sim/advance';
import type { Battle } from '../../sim/battle';
import { createBattle, restoreBattle } from '../../sim/create';
import type { BattleEvent } from '../../model/event';
import { defenderOf, tickOf } from '../../sim/state';
import { findStructure } from '../../map/battlefield';
import { partsOf, type Input } from '../../model/command';
import { prepareArena } from '../../prepare';
import { secondOf } from '../../time';
import { CheckpointWriter, type Checkpoint } from './checkpoint-writer';
import type { MessageOf } from '../live/messages';
import { milestonesOf } from '../../commander/script';
import { partFor } from '../../script-lines';
import type { PhaseCall } from '../../script-timing';
import { roomPhaseStarts, type PhaseStarts } from '../live/phase-notice';
import type { Holding } from '../live/senior';
import type { History } from '../../model/history';

/** With the game data, all that decides a room's battle. */
export interface BattleSetup {
  /** The host's, with the whole scenario. */
  welcome: MessageOf<'welcome'>;
  /** Damage that was not repaired since the last battle is here. */
  castle: Holding[];
  inputs: Input[];
  calls?: PhaseCall[];
  /** Set when the battle is cut short. */
  lastTick?: number;
  /** The state of the checkpoint that it goes on from. */
  state?: Uint8Array;
}

/** What a step of the battle brought. */
export interface BattleStep extends History {
  tick: number;
  situation: Situation;
  /** From scripts and the built-in commander. A person's order was relayed when it was given. */
  orders: MarkerView[];
  errands: ErrandView[];
  /** For each alliance. */
  phases: PhaseStarts[];
  snapshot?: Snapshot;
  castle: Holding[];
  report?: Report;
  checkpoint?: Checkpoint;
}

/** A battle that only runs forward, and takes its inputs as they come. */
export class LiveBattle {
  private battle: Battle;
  private readonly castle: Holding[];
  private readonly checkpoints = new CheckpointWriter();
  private events: BattleEvent[] = [];
  private orders: MarkerView[] = [];
  private strengths: number[][] = [];
  private snapshotTaken = -1;
  private passedSnapshot?: Snapshot;

  constructor(data: GameData, { welcome, castle, inputs, calls, lastTick, state }: BattleSetup) {
    const { scenario } = welcome;
    this.battle = createBattle(prepareArena(data, scenario), scenario, [...inputs]);
    this.take([], calls);
    this.castle = castle;
    if (state) {
      restoreBattle(this.battle, state);
      this.passedSnapshot = snapshotOf(this.battle);
    } else {
      for (const holding of castle)
        this.battle.state.structureHealth[this.placeOf(holding)] = holding.health;
      this.strengths.push(strengthsOf(this.battle));
      this.checkpoints.begin(this.battle, welcome, { events: [], strengths: this.strengths });
    }
    if (lastTick !== undefined) this.endAt(lastTick);
  }

  get tick(): number {
    return tickOf(this.battle.state);
  }

  /** None may be for a tick that has been run. `calls` are all that have been made. */
  take(inputs: Input[], calls: PhaseCall[] = []): void {
    this.battle.calls = calls;
    this.battle.inputs.push(...inputs);
  }

  endAt(tick: number): void {
    this.battle = { ...this.battle, endTick: Math.min(tick, this.battle.endTick) };
  }

  /** The next step tells all that happened on the way, with the last snapshot. */
  runTo(tick: number): void {
    const lastSnapshotTick = snapshotTick(this.battle, tick);
    while (this.tick < tick && !isOver(this.battle)) {
      if (this.tick === lastSnapshotTick) this.passedSnapshot = snapshotOf(this.battle);
      this.runTick();
    }
  }

  /** Runs towards the tick, but stops where a snapshot is due, so that none is missed. */
  step(towards: number): BattleStep {
    while (this.tick < towards && !isOver(this.battle) && !this.isSnapshotDue()) this.runTick();
    const { battle, tick } = this;
    const snapshot = this.isSnapshotDue() ? snapshotOf(battle) : this.passedSnapshot;
    this.snapshotTaken = tick;
    this.passedSnapshot = undefined;
    const report = isOver(battle) ? this.finish() : undefined;
    return {
      tick,
      situation: situationOf(battle),
      orders: this.orders.splice(0),
      errands: errandsView(battle),
      phases: battle.scenario.alliances.map((alliance, place) =>
        roomPhaseStarts(
          alliance,
          partFor(place, defenderOf(battle.state)),
          milestonesOf(battle, place),
        ),
      ),
      snapshot,
      castle: this.castle.map((holding) => {
        const health = battle.state.structureHealth[this.placeOf(holding)]!;
        return { ...holding, health, destroyed: health === 0 };
      }),
      events: this.events.splice(0),
      strengths: this.strengths.splice(0),
      report,
      checkpoint: this.checkpoints.take(),
    };
  }

  view(): SiegeView {
    return withWays(this.battle, fullView(this.battle, TRAIL_SECONDS));
  }

  private finish(): Report {
    const { battle, tick } = this;
    const alliance = defenderOf(battle.state);
    const ended: BattleEvent = { second: secondOf(tick), kind: 'battle-ended', alliance };
    const report = reportOf(battle);
    this.events.push(ended);
    this.checkpoints.finish(battle, { events: [ended], strengths: [] }, report);
    return report;
  }

  private isSnapshotDue(): boolean {
    const { tick } = this;
    return tick !== this.snapshotTaken && tick === snapshotTick(this.battle, tick);
  }

  private runTick(): void {
    const { battle } = this;
    const firstInput = battle.nextInput;
    advanceTo(battle, this.tick + 1);
    const events = battle.events.splice(0).filter(({ kind }) => kind !== 'battle-ended');
    this.events.push(...events);
    // Inputs are obeyed first in a tick, so the tick's first order events came from them.
    const given = battle.inputs
      .slice(firstInput, battle.nextInput)
      .filter(({ command }) => partsOf(command).marker);
    const orders = events.filter((event) => event.kind === 'order');
    // A person's order has gone out already, and an older one for its group must not follow it.
    for (const { alliance, group } of orders.splice(0, given.length))
      this.orders = this.orders.filter((old) => old.alliance !== alliance || old.group !== group);
    this.orders.push(...orders);
    const strengths = this.tick % SAMPLE_TICKS === 0 ? [strengthsOf(battle)] : [];
    this.strengths.push(...strengths);
    this.checkpoints.follow(battle, { events, strengths });
  }

  private placeOf({ kind, id }: Holding): number {
    return findStructure(this.battle.arena.field, kind, id);
  }
}

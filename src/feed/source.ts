import type { Report } from '../engine/siege/model/report';
import type { MarkerView, SiegeView } from '../engine/siege/model/view';
import type { BattleEvent } from '../engine/siege/model/event';
import type { Battlefield } from '../engine/siege/map/battlefield';
import type { Command, GateCommand } from '../engine/siege/model/command';
import type { PastMoments } from '../engine/siege/phases/starts';
import type { Alliance } from '../engine/siege/scenario';
import type { Point } from '../engine/point';
import type { ServerChoice } from '../engine/siege/server-switches';
import type { Readable } from './signal';

/** Where a siege comes from: the local worker, a live socket, a recording. It leaves out what it cannot do. */
export interface SiegeSource {
  /** Changes up to once a frame, so the canvas reads it directly and panels only sample it. */
  readonly frame: Readable<Frame | undefined>;
  /** Changes a few times a second at most. Parts that did not change keep their identity. */
  readonly status: Readable<SourceStatus>;
  seek?: (second: number) => void;
  setPlaying?: (playing: boolean) => void;
  setSpeed?: (speed: number) => void;
  order?: (alliance: number, command: Command) => void;
  /** Only a script can hold waypoints. */
  route?: (alliance: number, group: number, waypoints: Point[]) => void;
}

export interface Frame extends SiegeView {
  /** Orders that were given and have not gone out yet. */
  pending?: MarkerView[];
  /** Likewise for gates. */
  gateOrders?: GateCommand[];
  /** The alliance that holds the castle, from a source that knows it even when the view has no sides. */
  defender?: number;
}

export interface SourceStatus {
  field: Battlefield;
  /** As far as they are known: an enemy's groups may be left empty. */
  alliances: Alliance[];
  server: ServerChoice;
  /** The length of the battle. */
  seconds: number;
  playing: boolean;
  /** Simulated seconds for each real one. */
  speed: number;
  /** How far the battle has been computed, or received. */
  knownSeconds: number;
  /** A moment that was sought, and is not known yet or is slow to show. */
  awaitedSecond?: number;
  /** In order, up to `knownSeconds`. */
  events: BattleEvent[];
  /** The living of each alliance, every STRENGTH_SAMPLE_SECONDS from 0. Empty where that is not told. */
  strengths: number[][];
  /** From a source that runs the scripts, up to `knownSeconds`. */
  moments?: PastMoments;
  /** Of the whole battle, once its end is known. */
  report?: Report;
  /** Why the source has stopped. */
  failure?: string;
}

export const SPEEDS = [1, 4, 16, 64];

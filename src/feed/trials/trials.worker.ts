import { expose } from 'comlink';
import type { GameData } from '../../engine/data/game-data';
import { calibrateRam } from '../../engine/siege/analysis/calibration';
import { createReferee, outcomeOf, type Outcome } from '../../engine/siege/analysis/outcome';
import type { Scenario } from '../../engine/siege/scenario';
import { wallJumpSpots } from '../../engine/siege/teleport-reach';

let referee: ReturnType<typeof createReferee> | undefined;

const judge = {
  /** A worker serves one job, so the first data that it is given is all that it will see. */
  fight(data: GameData, scenario: Scenario): Outcome {
    referee ??= createReferee(data);
    return outcomeOf(referee(scenario));
  },
  calibrateRam,
  wallJumpSpots,
};

export type Judge = typeof judge;

expose(judge);

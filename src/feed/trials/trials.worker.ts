import { expose } from 'comlink';
import type { Plan } from '../../engine/city/plan';
import type { GameData } from '../../engine/data/game-data';
import { calibrateBreach } from '../../engine/siege/analysis/breach-calibration';
import { surveyDefence, type DefenceSurvey } from '../../engine/defence/survey';
import { createDesignRunner, type Candidate } from '../../engine/design/candidates';
import type { DesignRequest } from '../../engine/design/request';
import { calibrateRam } from '../../engine/siege/analysis/calibration';
import { createTrialRunner, type BattleOutcome } from '../../engine/siege/analysis/outcome';
import type { Scenario } from '../../engine/siege/scenario';
import { wallJumpSpots } from '../../engine/siege/teleport-reach';

let data: GameData;
let runBattle: ReturnType<typeof createTrialRunner>;
let runDesign: ReturnType<typeof createDesignRunner>;

const trialWorker = {
  /** For all the battles, layouts and surveys that follow, so that it crosses to the worker once. */
  setData(next: GameData): void {
    [data, runBattle, runDesign] = [next, createTrialRunner(next), createDesignRunner(next)];
  },
  fight: (scenario: Scenario): BattleOutcome => runBattle(scenario),
  layOut: (request: DesignRequest, nth: number): Candidate | undefined => runDesign(request, nth),
  survey: (plan: Plan): DefenceSurvey => surveyDefence(data, plan),
  calibrateRam,
  calibrateBreach,
  wallJumpSpots,
};

export type TrialWorker = typeof trialWorker;

expose(trialWorker);

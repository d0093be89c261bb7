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

let runBattle: ReturnType<typeof createTrialRunner> | undefined;
let surveyData: GameData;
let runDesign: ReturnType<typeof createDesignRunner> | undefined;

const trialWorker = {
  /** A worker serves one job, and keeps the first data that it is given until it is told to forget it. */
  fight(data: GameData, scenario: Scenario): BattleOutcome {
    runBattle ??= createTrialRunner(data);
    return runBattle(scenario);
  },
  forgetData(): void {
    runBattle = undefined;
  },
  layOut(data: GameData, request: DesignRequest, nth: number): Candidate | undefined {
    runDesign ??= createDesignRunner(data);
    return runDesign(request, nth);
  },
  /** Surveys follow every edit, so their data is sent once. */
  beginSurveys(data: GameData): void {
    surveyData = data;
  },
  survey: (plan: Plan): DefenceSurvey => surveyDefence(surveyData, plan),
  calibrateRam,
  calibrateBreach,
  wallJumpSpots,
};

export type TrialWorker = typeof trialWorker;

expose(trialWorker);

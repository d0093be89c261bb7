import { InputError } from '../../input-error';
import { searchMixes } from '../../search/mix';
import { FIRST_FRESH_RUN, type Scorer } from '../../search/race';
import type { Fight } from '../analysis/outcome';
import type { Price } from '../model/fields';
import { MOST_SCRIPT_LINES, type Scenario } from '../scenario';
import { attackIdeas } from './attack-ideas';
import { defenceIdeas } from './defence-ideas';
import { errandIdeas } from './errand-ideas';
import { planSettingOf } from './plan-setting';
import { withIdeas, type Idea } from './idea';
import {
  scenarioOfRun,
  fightPaired,
  gainOf,
  planResultOf,
  type Gain,
  type OddsQuestion,
  type PlanResult,
} from './paired';
import { partyIdeas } from './party-ideas';
import { upgradeIdeas } from './upgrade-ideas';

export const ADVICE_BATTLES = { least: 60, usual: 600, most: 20_000 };
/** Of the battles, kept back to judge the winners. */
const FRESH_SHARE = 0.35;
/** On top of progress, or a plan that gives up minutes as owner to win at the bell would rank too low. */
const WIN_BONUS = 0.2;
const MOST_PLANS = 3;
/** More than all the ideas of one plan add. */
const ROOM_FOR_LINES = 100;

export interface AdvisedPlan extends PlanResult {
  ideas: Idea[];
  scenario: Scenario;
  gain: Gain;
}

/** Every figure is from battles that the search never saw. */
export interface Advice {
  before: PlanResult;
  /** Those with a clear gain come first. With none of those, the user's own plan is the one to keep. */
  plans: AdvisedPlan[];
}

/** What the search may try: orders, or with a budget the castle's upgrades. */
export function ideasFor({ data, scenario, ours }: OddsQuestion, budget?: Price): Idea[] {
  const setting = planSettingOf(data, scenario, ours);
  const { name, script } = setting.alliance;
  if (setting.forces.length === 0) throw new InputError(name, 'has no players to plan for');
  if (!budget) {
    return [partyIdeas, attackIdeas, defenceIdeas, errandIdeas]
      .flatMap((ideasOf) => ideasOf(setting))
      .filter(({ phases = [], replaces }) =>
        phases.every(
          ({ part }) =>
            replaces?.includes(part) || script[part].length + ROOM_FOR_LINES <= MOST_SCRIPT_LINES,
        ),
      );
  }
  if (ours !== 0 || setting.field.isCity)
    throw new InputError(name, 'does not own a castle, so it has no upgrades to buy');
  const ideas = upgradeIdeas(setting, budget);
  if (ideas.length === 0) throw new InputError('The budget', 'buys no further upgrade');
  return ideas;
}

export function planScorer(question: OddsQuestion, fight: Fight): Scorer<Idea[]> {
  const { scenario, ours } = question;
  return async (runs) => {
    const outcomes = await fight(
      runs.map(({ candidate, run }) =>
        scenarioOfRun(question, withIdeas(scenario, ours, candidate), run),
      ),
    );
    return outcomes.map(
      ({ progress, winner }) => progress[ours]! + WIN_BONUS * Number(winner === ours),
    );
  };
}

export async function advise(
  question: OddsQuestion,
  search: { ideas: Idea[]; battles: number; fight: Fight; onLeader?: (leader: Idea[]) => void },
): Promise<Advice> {
  const { scenario, ours } = question;
  const { ideas, battles, fight, onLeader } = search;
  const score = planScorer(question, fight);
  const budget = Math.floor(battles * (1 - FRESH_SHARE));
  const winners = await searchMixes({ ideas, score, budget, most: MOST_PLANS, onLeader });

  // Whether the best beats the user's own matters most, so the others get half as many runs.
  const versions = winners.map((winner) => withIdeas(scenario, ours, winner));
  const others = versions.slice(1);
  const length = Math.floor((battles - budget) / (2 + others.length / 2));
  const runs = Array.from({ length }, (_, run) => FIRST_FRESH_RUN + run);
  const [own, ...theirs] = [
    ...(await fightPaired(question, [scenario, ...versions.slice(0, 1)], runs, fight)),
    ...(await fightPaired(question, others, runs.slice(0, length >> 1), fight)),
  ];
  const plans = theirs.map((outcomes, place) => ({
    ideas: winners[place]!,
    scenario: versions[place]!,
    ...planResultOf(outcomes, ours),
    gain: gainOf(outcomes, own!, ours),
  }));
  return {
    before: planResultOf(own!, ours),
    plans: plans.toSorted((a, b) => Number(b.gain.isClear) - Number(a.gain.isClear)),
  };
}

import { expose } from 'comlink';
import type { Plan } from '../../engine/city/plan';
import type { CityRules } from '../../engine/data/city-schema';
import { impactOn, summaryOf } from '../../engine/drafts/impact/plans';
import type { LintFinding } from '../../engine/drafts/lint/finding';
import { inspect } from '../../engine/drafts/lint/lint';
import { rankFigures } from '../../engine/drafts/sweep/influence';
import type { Experiment } from '../../engine/drafts/sweep/sample';
import { sweepKnob } from '../../engine/drafts/sweep/sweep-knob';
import type { DataSet } from '../../engine/drafts/values';

interface Baseline {
  data: DataSet;
  city: CityRules;
  examples: Plan[];
}

export interface DraftCheck {
  findings: LintFinding[];
  /** What the draft does to the example cities. None while the city's tables do not load. */
  examples?: { summary: string; haveNewProblems: boolean };
}

/** `fight` stands apart from the rest, since only a whole argument can be a function of the page's. */
export type RemoteSearch<Question, Findings> = (
  subject: Omit<Experiment, 'fight'>,
  fight: Experiment['fight'],
  question: Question,
  onProgress: (findings: Findings) => void,
) => Promise<Findings>;

function remote<Question, Findings>(
  search: (
    experiment: Experiment,
    question: Question,
    onProgress: (findings: Findings) => void,
  ) => Promise<Findings>,
): RemoteSearch<Question, Findings> {
  return (subject, fight, question, onProgress) =>
    search({ ...subject, fight }, question, onProgress);
}

let baseline: Baseline;

const dataWorker = {
  /** Checks follow every edit, so the bundled data is sent once. */
  beginChecks(bundled: Baseline): void {
    baseline = bundled;
  },
  async check(changedTables: DataSet): Promise<DraftCheck> {
    const { data, city: before, examples } = baseline;
    const { findings, city: after } = await inspect({ ...data, ...changedTables });
    if (!after) return { findings };
    const impacts = examples.map((plan) => impactOn(plan, { before, after }));
    const haveNewProblems = impacts.some(({ caused }) => caused.length > 0);
    return { findings, examples: { summary: summaryOf(impacts), haveNewProblems } };
  },
  sweep: remote(sweepKnob),
  rank: remote(rankFigures),
};

export type DataWorker = typeof dataWorker;

expose(dataWorker);

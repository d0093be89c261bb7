import { create } from 'zustand';
import type { DataFigure } from '../../engine/drafts/sweep/figures';
import { rankFigures, type InfluenceRanking } from '../../engine/drafts/sweep/influence';
import type { Measure } from '../../engine/drafts/sweep/measures';
import type { Experiment } from '../../engine/drafts/sweep/sample';
import {
  sweepKnob,
  type SweepFindings,
  type SweepQuestion,
} from '../../engine/drafts/sweep/sweep-knob';
import type { DataSet } from '../../engine/drafts/values';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';
import { pauser } from './slices';

export interface DataSearch<Question, Findings> {
  /** The draft's data as it was at the start. */
  data: DataSet;
  question: Question;
  /** Once it has been prepared. */
  measure?: Measure;
  findings?: Findings;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  battles: number;
  failure?: string;
}

export type MeasureMaker = (pause: () => Promise<void>) => Promise<Measure>;

type Search<Question, Findings> = (
  experiment: Experiment,
  question: Question,
  onProgress: (findings: Findings) => void,
) => Promise<Findings>;

export interface SearchRunner<Question, Findings> {
  useLatest: () => DataSearch<Question, Findings> | undefined;
  start: (data: DataSet, makeMeasure: MeasureMaker, question: Question) => Promise<void>;
  /** What was found so far is kept. */
  cancel: () => void;
}

function runnerOf<Question, Findings>(
  search: Search<Question, Findings>,
): SearchRunner<Question, Findings> {
  const useLatest = create<DataSearch<Question, Findings> | undefined>(() => undefined);
  let job: AbortController | undefined;
  const cancel = (): void => {
    if (job?.signal.aborted === false) useLatest.setState({ status: 'cancelled' });
    job?.abort();
  };
  const start: SearchRunner<Question, Findings>['start'] = async (data, makeMeasure, question) => {
    cancel();
    const own = (job = new AbortController());
    const update = (change: Partial<DataSearch<Question, Findings>>): void => {
      if (!own.signal.aborted) useLatest.setState(change);
    };
    let pool: TrialPool | undefined;
    let battles = 0;
    own.signal.addEventListener('abort', () => pool?.close());
    const fight: Experiment['fight'] = async (scenarios, under) => {
      own.signal.throwIfAborted();
      (pool ??= new TrialPool(under)).changeData(under);
      return pool.fight(scenarios, () => update({ battles: ++battles }));
    };
    const pause = pauser(own.signal);
    useLatest.setState({ data, question, status: 'running', battles }, true);
    try {
      const measure = await makeMeasure(pause);
      update({ measure });
      const experiment = { data, measure, fight, pause };
      const found = await search(experiment, question, (findings) => update({ findings }));
      update({ findings: found, status: 'done' });
    } catch (error) {
      update({ failure: messageOf(error), status: 'failed' });
    }
    own.abort();
  };
  return { useLatest, start, cancel };
}

export const sweeps = runnerOf<SweepQuestion, SweepFindings>(sweepKnob);
export const rankings = runnerOf<DataFigure[], InfluenceRanking>(rankFigures);

import { proxy, type Remote } from 'comlink';
import { create } from 'zustand';
import type { DataFigure } from '../../engine/drafts/sweep/figures';
import type { InfluenceRanking } from '../../engine/drafts/sweep/influence';
import type { Measure } from '../../engine/drafts/sweep/measures';
import type { Experiment } from '../../engine/drafts/sweep/sample';
import type { SweepFindings, SweepQuestion } from '../../engine/drafts/sweep/sweep-knob';
import type { DataSet } from '../../engine/drafts/values';
import { TrialPool } from '../../feed/trials/pool';
import { messageOf } from '../toasts';
import type { DataWorker, RemoteSearch } from './data.worker';
import { pauser } from './slices';
import { startDataWorker } from './start-worker';

export interface DataSearch<Question, Findings> {
  /** The draft's data as it was at the start. */
  data: DataSet;
  question: Question;
  /** Once it has been prepared. */
  measure?: Measure;
  findings?: Findings;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  battles: number;
  /** From the start to the latest findings. */
  seconds: number;
  failure?: string;
}

export type MeasureMaker = (pause: () => Promise<void>) => Promise<Measure>;

export interface SearchRunner<Question, Findings> {
  useLatest: () => DataSearch<Question, Findings> | undefined;
  start: (data: DataSet, makeMeasure: MeasureMaker, question: Question) => Promise<void>;
  /** What was found so far is kept. */
  cancel: () => void;
}

/** A search checks and measures its data in a worker of its own, and its battles are fought by others. */
function runnerOf<Question, Findings>(
  searchIn: (worker: Remote<DataWorker>) => RemoteSearch<Question, Findings>,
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
    const worker = startDataWorker();
    own.signal.addEventListener('abort', () => {
      worker.close();
      pool?.close();
    });
    const fight: Experiment['fight'] = async (scenarios, under) => {
      own.signal.throwIfAborted();
      (pool ??= new TrialPool(under)).changeData(under);
      return pool.fight(scenarios, () => update({ battles: ++battles }));
    };
    useLatest.setState({ data, question, status: 'running', battles, seconds: 0 }, true);
    try {
      const measure = await makeMeasure(pauser(own.signal));
      update({ measure });
      const began = performance.now();
      const onProgress = proxy((findings: Findings) =>
        update({ findings, seconds: (performance.now() - began) / 1000 }),
      );
      const found = await worker.call((api) =>
        searchIn(api)({ data, measure }, proxy(fight), question, onProgress),
      );
      update({ findings: found, status: 'done' });
    } catch (error) {
      update({ failure: messageOf(error), status: 'failed' });
    }
    own.abort();
  };
  return { useLatest, start, cancel };
}

export const sweeps = runnerOf<SweepQuestion, SweepFindings>(({ sweep }) => sweep);
export const rankings = runnerOf<DataFigure[], InfluenceRanking>(({ rank }) => rank);

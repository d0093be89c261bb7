import type { CityRules } from '../../engine/data/city-schema';
import { errorsIn } from '../../engine/drafts/lint/finding';
import { uncheckedRulesOf } from '../../engine/drafts/registry';
import type { DataSet } from '../../engine/drafts/values';
import type { WorkerLink } from '../../feed/worker-link';
import type { Bundled } from './bundled';
import type { DataWorker, DraftCheck } from './data.worker';
import { startDataWorker } from './start-worker';

export interface Assessment extends Pick<DraftCheck, 'findings'> {
  isValid: boolean;
}

/** Worked out a moment after an edit, so `data` may be older than what is on screen. */
export interface AssessedData extends Pick<DraftCheck, 'examples'> {
  data: DataSet;
  /** None while the city's tables do not load. */
  city?: CityRules;
  assessment: Assessment;
}

let checker: { bundled: Bundled; worker: WorkerLink<DataWorker> } | undefined;
/** The screen and a preview ask about the same edit. */
let latest: { data: DataSet; result: Promise<AssessedData> } | undefined;

/** Lints the data in a worker, which is sent only the tables that differ from the bundled ones. */
export function assess(bundled: Bundled, data: DataSet): Promise<AssessedData> {
  if (latest?.data !== data) latest = { data, result: assessAfresh(bundled, data) };
  return latest.result;
}

async function assessAfresh(bundled: Bundled, data: DataSet): Promise<AssessedData> {
  const worker = checker?.worker ?? startDataWorker(() => (checker = latest = undefined));
  const isKnown = checker?.bundled === bundled;
  checker = { bundled, worker };
  const changed = Object.entries(data).filter(([file, table]) => table !== bundled.data[file]);
  const [, { findings, examples }] = await Promise.all([
    isKnown || worker.call(({ beginChecks }) => beginChecks(bundled)),
    worker.call(({ check }) => check(Object.fromEntries(changed))),
  ]);
  const assessment = { findings, isValid: errorsIn(findings).length === 0 };
  return { data, city: examples && uncheckedRulesOf(data), examples, assessment };
}

import type { Fight } from '../analysis/outcome';
import { compileMap } from '../map/compile';
import { lossReasonsOf, type LossReason } from './loss-reasons';
import {
  scenarioOfRun,
  fightPaired,
  gainOf,
  planResultOf,
  type Gain,
  type OddsQuestion,
  type PlanResult,
} from './paired';
import { remediesFor } from './remedies';

export interface Diagnosis {
  before: PlanResult;
  findings: LossReason[];
  /** Those that have been weighed so far, the most helpful first. */
  remedies: { name: string; gain: Gain }[];
  unweighed: number;
}

export function battlesToDiagnose(question: OddsQuestion, runs: number): number {
  return runs * (1 + remediesFor(question).length);
}

/** Why we lose, and then what each single change would do on the same trials. */
export async function diagnose(
  question: OddsQuestion,
  count: number,
  fight: Fight,
  onProgress?: (soFar: Diagnosis) => void,
): Promise<Diagnosis> {
  const { data, scenario, ours } = question;
  const runs = Array.from({ length: count }, (_, run) => run);
  const own = await fight(
    runs.map((run) => ({ ...scenarioOfRun(question, scenario, run), setbacksOf: ours })),
  );
  const lost = own.flatMap(({ winner, setbacks }, run) =>
    winner === ours ? [] : { ...setbacks!, run },
  );
  const findings = lossReasonsOf(data, compileMap(data, scenario.map), lost, ours === 0);
  const changes = lost.length > 0 ? remediesFor(question) : [];
  const before = planResultOf(own, ours);
  let diagnosis: Diagnosis = { before, findings, remedies: [], unweighed: changes.length };
  for (const { name, scenario: changed } of changes) {
    onProgress?.(diagnosis);
    const [outcomes] = await fightPaired(question, [changed], runs, fight);
    const remedies = [...diagnosis.remedies, { name, gain: gainOf(outcomes!, own, ours) }];
    diagnosis = {
      ...diagnosis,
      unweighed: diagnosis.unweighed - 1,
      remedies: remedies.toSorted((a, b) => b.gain.progress.mean - a.gain.progress.mean),
    };
  }
  return diagnosis;
}

import type { ReactNode } from 'react';
import { ranksAfter } from '../../../engine/city/land';
import { BATTLE_FIGURES, isBattleKind, type Measure } from '../../../engine/drafts/sweep/measures';
import { useSweepForm } from '../../../state/data/sweep-form';
import { Select } from '../../ui/Select';
import styles from './Sweep.module.css';
import type { MeasureChoice } from './use-measure';

const KINDS = [
  { value: 'gold-to-rank', label: 'Gold to reach a rank' },
  { value: 'plans-broken', label: 'Plans broken' },
  ...Object.entries(BATTLE_FIGURES).map(([value, { title }]) => ({ value, label: title })),
] as { value: Measure['kind']; label: string }[];
const RUNS = [4, 10, 40, 100].map((value) => ({ value, label: `${value} battles` }));

export function MeasureFields({ ranks, rank, sieges, scenarioId }: MeasureChoice): ReactNode {
  const { kind, runs } = useSweepForm();
  const set = useSweepForm.setState;
  return (
    <div className={styles.fields}>
      <Select
        label="Measure"
        value={kind}
        options={KINDS}
        onChange={(chosen) => set({ kind: chosen, target: undefined, among: undefined })}
      />
      {kind === 'gold-to-rank' && (
        <Select
          label="City rank"
          value={rank}
          options={ranksAfter(0, ranks).map((value) => ({ value, label: `Rank ${value}` }))}
          onChange={(chosen) => set({ rank: chosen })}
        />
      )}
      {kind === 'plans-broken' && (
        <p className="muted">Counts the plans under Impact that are legal today.</p>
      )}
      {isBattleKind(kind) && scenarioId && (
        <>
          <Select
            label="Scenario"
            value={scenarioId}
            options={sieges.map(({ id, document }) => ({ value: id, label: document.name }))}
            onChange={(chosen) => set({ scenarioId: chosen })}
          />
          <Select
            label="Battles for each value"
            value={runs}
            options={RUNS}
            onChange={(chosen) => set({ runs: chosen })}
          />
        </>
      )}
    </div>
  );
}

import { Upload } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Plan } from '../../../engine/city/plan';
import {
  EFFECT_WORDS,
  EFFECTS,
  summaryOf,
  type PlanEffect,
  type PlanImpact,
  type RulesPair,
} from '../../../engine/drafts/impact/plans';
import { countOf, formatNumber, signed } from '../../../engine/words';
import { addToBatch, useBatch } from '../../../state/data/batch';
import { useDataScreen } from '../../../state/data/screen';
import {
  generatedPlans,
  listedImpacts,
  usePlanImpacts,
  type SourcedPlan,
} from '../../../state/data/plan-impacts';
import { useLibrary } from '../../../state/documents/library';
import { plans } from '../../../state/plan/plans';
import { Button, ButtonRow } from '../../ui/Button';
import { Meter } from '../../ui/Meter';
import { Section } from '../../ui/Section';
import { Select } from '../../ui/Select';
import { chooseFiles } from '../../ui/transfer';
import shared from '../Data.module.css';
import { useDesign } from '../design';
import { Paged } from '../Paged';
import styles from './Impact.module.css';
import { PlanReport } from './PlanReport';

const GENERATED = [0, 100, 1000].map((value) => ({
  value,
  label: `${value ? formatNumber(value) : 'No'} generated cities`,
}));
const TONES: Record<PlanEffect, string> = {
  breaks: 'refusal',
  worsens: 'refusal',
  'over-budget': 'gold',
  mends: 'good',
  reprices: 'gold',
  none: 'line-strong',
};

const BADGES: Partial<Record<PlanEffect, string>> = {
  breaks: 'now illegal',
  worsens: 'new problems',
  'over-budget': 'over budget',
  mends: 'now legal',
};

function sourced(source: SourcedPlan['source'], own: readonly Plan[]): SourcedPlan[] {
  return own.map((plan, number) => ({ source, number, make: () => plan }));
}

function costMove({ before, after }: PlanImpact): string {
  return before.gold === after.gold ? 'same cost' : `${signed(after.gold - before.gold)} gold`;
}

export function PlansImpact({ rules }: { rules: RulesPair }): ReactNode {
  const { examples } = useDesign().bundled;
  const generated = useDataScreen((screen) => screen.generated);
  const { plans: batch, progress } = useBatch();
  const library = useLibrary(plans)?.own;
  const candidates = useMemo(
    // The library's plans go among the first rows, so none is listed before they are known.
    () =>
      library
        ? [
            ...sourced('Example', examples),
            ...sourced(
              'Library',
              library.map(({ document }) => document),
            ),
            ...sourced('Player', batch),
            ...generatedPlans(rules.before, generated),
          ]
        : [],
    [examples, library, batch, rules.before, generated],
  );
  const { impacts, done } = usePlanImpacts(rules, candidates);
  const [chosen, setChosen] = useState<string>();
  const byEffect = EFFECTS.map((effect) => impacts.filter((impact) => impact.effect === effect));
  const rows = listedImpacts(candidates, { impacts, done });
  const open = rows.find(({ key }) => key === chosen) ?? rows[0];
  const isDone = done > 0 && done === candidates.length;

  const add = (files: File[]): void => void addToBatch(rules.before, files);
  return (
    <Section
      title="Plans"
      aside={progress ?? (!isDone && `${formatNumber(done)} of ${formatNumber(candidates.length)}`)}
    >
      <output className={styles.summary} aria-busy={!isDone}>
        {summaryOf(impacts)}
      </output>
      <Meter
        label={EFFECTS.map(
          (effect, index) => `${EFFECT_WORDS[effect]}: ${byEffect[index]!.length}`,
        ).join(', ')}
        max={isDone ? impacts.length : candidates.length}
        parts={EFFECTS.map((effect, index) => ({
          value: byEffect[index]!.length,
          colour: `var(--${TONES[effect]})`,
        }))}
      />
      <ButtonRow>
        <Select
          hideLabel
          label="Generated cities"
          value={generated}
          options={GENERATED}
          onChange={(count) => useDataScreen.setState({ generated: count })}
        />
        <Button icon={Upload} onClick={() => chooseFiles(add)}>
          Add players’ plans
        </Button>
        {batch.length > 0 ? (
          <Button variant="quiet" onClick={() => useBatch.setState({ plans: [] })}>
            Clear {countOf(batch.length, 'plan')}
          </Button>
        ) : (
          <span className="muted wide-only">
            or drop plan files, libraries or a list of links here
          </span>
        )}
      </ButtonRow>
      <div className={styles.plans}>
        <Paged label="Plans" items={rows} className={styles.list}>
          {(impact) => (
            <button
              className={shared.entry}
              aria-current={impact === open}
              onClick={() => setChosen(impact.key)}
            >
              <span>
                {impact.plan.name || 'Untitled'}
                <small>
                  {impact.source} · {costMove(impact)}
                </small>
              </span>
              {BADGES[impact.effect] && (
                <span className={shared.badge} data-tone={TONES[impact.effect]}>
                  {BADGES[impact.effect]}
                </span>
              )}
            </button>
          )}
        </Paged>
        {open && <PlanReport impact={open} rules={rules} />}
      </div>
    </Section>
  );
}

import { useEffect, useRef, type ReactNode } from 'react';
import { refusedTiles } from '../../../art/plan/marks';
import { paintCity } from '../../../art/plan/portrait';
import { radiusAt } from '../../../engine/city/land';
import { formatTile } from '../../../engine/city/tiles';
import type { GoldBreakdown, Verdict } from '../../../engine/city/verdict';
import {
  billInWords,
  EFFECT_WORDS,
  keepsTheRules,
  type PlanImpact,
  type RulesPair,
} from '../../../engine/drafts/impact/plans';
import { countOf, formatNumber, listOf, signed } from '../../../engine/words';
import { Paged } from '../Paged';
import styles from './Impact.module.css';

const PIXELS = 640;
const PARTS: Record<keyof GoldBreakdown, string> = {
  founding: 'founding and ranks',
  hall: 'Hall',
  town: 'town',
  defence: 'defences',
};

interface PlanReportProps {
  impact: PlanImpact;
  rules: RulesPair;
}

/** What other rules do to one plan: on the map, in problems and in gold. */
export function PlanReport({ impact, rules }: PlanReportProps): ReactNode {
  const { plan, before, after, effect, caused, hallMove } = impact;
  const moves = (Object.keys(PARTS) as (keyof GoldBreakdown)[]).flatMap((part) => {
    const move = after.breakdown[part] - before.breakdown[part];
    return move === 0 ? [] : [`${PARTS[part]} ${signed(move)}`];
  });
  return (
    <div className={styles.report} data-testid="plan-report">
      <h3>
        {plan.name || 'Untitled'} {EFFECT_WORDS[effect]}
      </h3>
      <div className={styles.maps}>
        <CityMap impact={impact} rules={rules} side="before" />
        <CityMap impact={impact} rules={rules} side="after" />
      </div>
      {moves.length > 0 && (
        <p>
          {billInWords(impact)}
          <span className="muted">: {moves.join(', ')}</span>
        </p>
      )}
      {hallMove && <p className="muted">{hallMove.message}.</p>}
      <Paged label="New problems" items={caused} className={styles.problems}>
        {({ message, tiles }) => (
          <>
            {message}
            {tiles.length > 0 && (
              <small>
                {countOf(tiles.length, 'tile')}: {listOf(tiles.map(formatTile), 6)}
              </small>
            )}
          </>
        )}
      </Paged>
    </div>
  );
}

function standingOf(verdict: Verdict): string {
  if (verdict.legal) return 'Legal';
  return keepsTheRules(verdict) ? 'Over budget' : countOf(verdict.problems.length, 'problem');
}

function CityMap({ impact, rules, side }: PlanReportProps & { side: keyof RulesPair }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { plan, [side]: verdict } = impact;
  useEffect(() => {
    const reach = Math.max(
      radiusAt(rules.before, plan.cityRank),
      radiusAt(rules.after, plan.cityRank),
    );
    const marks = refusedTiles(verdict.problems.flatMap(({ tiles }) => tiles));
    paintCity(canvas.current!.getContext('2d')!, rules[side], plan, [PIXELS, PIXELS], {
      reach,
      marks,
    });
  }, [rules, side, plan, verdict]);
  return (
    <figure>
      <canvas ref={canvas} width={PIXELS} height={PIXELS} aria-hidden />
      <figcaption>
        {side === 'before' ? 'Before' : 'After'}
        <span data-legal={verdict.legal}>
          {standingOf(verdict)} · {formatNumber(verdict.gold)} gold
        </span>
      </figcaption>
    </figure>
  );
}

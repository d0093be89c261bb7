import { useMemo, type ReactNode } from 'react';
import type { RulesPair } from '../../../engine/drafts/impact/plans';
import { goldByRank, rankGoldInWords } from '../../../engine/drafts/impact/rank-gold';
import { formatNumber } from '../../../engine/words';
import { Section } from '../../ui/Section';
import styles from './Impact.module.css';

const SIDES = ['before', 'after'] as const;

export function RankChart({ rules }: { rules: RulesPair }): ReactNode {
  const ranks = useMemo(() => goldByRank(rules), [rules]);
  const most = Math.max(1, ...ranks.flatMap(({ before = 0, after = 0 }) => [before, after]));
  const legend = (
    <span className={styles.legend} aria-hidden>
      {SIDES.map((side) => (
        <span key={side}>
          <i data-side={side} /> {side}
        </span>
      ))}
    </span>
  );
  return (
    <Section title="Gold to reach each rank" aside={legend}>
      <ol className={styles.chart}>
        {ranks.map((entry) => (
          <li key={entry.rank}>
            <span className="visually-hidden">{rankGoldInWords(entry)}</span>
            <span aria-hidden>Rank {entry.rank}</span>
            <div aria-hidden>
              {SIDES.map((side) => {
                const gold = entry[side];
                return (
                  <div key={side}>
                    <i
                      data-side={side}
                      style={{ width: `calc((100% - 90px) * ${(gold ?? 0) / most})` }}
                    />
                    {gold === undefined ? 'cannot be reached' : formatNumber(gold)}
                  </div>
                );
              })}
            </div>
          </li>
        ))}
      </ol>
      <p className="muted">
        The cheapest city of each rank: the charter, the Cornerstone, the upgrades and the Hall that
        they need.
      </p>
    </Section>
  );
}

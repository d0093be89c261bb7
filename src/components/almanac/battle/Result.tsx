import type { ReactNode } from 'react';
import type { FieldOutcome } from '../../../engine/almanac/fight';
import type { FieldBattle } from '../../../engine/almanac/scores';
import { reinforcementFor } from '../../../engine/almanac/solver';
import { capitalised, formatNumber } from '../../../engine/words';
import { Meter } from '../../ui/Meter';
import { Row, AlmanacTable } from '../AlmanacTable';
import { Card, CardRow, Figure, Figures, type ToolProps } from '../ToolPage';
import { rounded } from '../wording';
import styles from './Battle.module.css';

const SIDES = ['attackers', 'defenders'] as const;

export function verdictText({ winner, lossShare }: FieldOutcome): string {
  if (!winner) return 'A tie destroys both armies.';
  return `${capitalised(winner)} win, losing ${rounded(100 * lossShare, 1)}%.`;
}

interface VerdictProps extends ToolProps {
  battle: FieldBattle;
  outcome: FieldOutcome;
  children: ReactNode;
}

export function BattleVerdict({ rules, battle, outcome, children }: VerdictProps): ReactNode {
  const { winner, attack, defence, lossShare, commanderDamage } = outcome;
  const loser = winner === 'attackers' ? 'defenders' : 'attackers';
  const help = reinforcementFor(rules, battle, loser);
  const parts = [
    { value: attack.total, colour: 'var(--gold)' },
    { value: defence.total, colour: 'var(--blue)' },
  ];
  return (
    <Card title="Result" pinned>
      <Figures>
        <Figure label="Winner" value={capitalised(winner ?? 'nobody')} lead>
          {winner
            ? `lose ${rounded(100 * lossShare, 1)}% of their troops; any commander loses ${commanderDamage} health`
            : 'a tie destroys both armies'}
        </Figure>
        <Figure label="Attack" value={rounded(attack.total)} />
        <Figure label="Defence" value={rounded(defence.total)} />
      </Figures>
      <Meter label="Attack beside defence" max={attack.total + defence.total} parts={parts} />
      <p className={styles.next}>
        {help && (
          <span>
            The {loser} would win with another {formatNumber(help.more)} × {help.fighter.name}.
          </span>
        )}
        {children}
      </p>
    </Card>
  );
}

export function Losses({ outcome }: { outcome: FieldOutcome }): ReactNode {
  return (
    <CardRow>
      {SIDES.map((side) => (
        <Card key={side} title={`${capitalised(side)}' losses`}>
          <AlmanacTable
            label={`${capitalised(side)}' losses`}
            headings={['Troops', 'Fought', 'Lost', 'Left']}
          >
            {outcome[side].map(({ fighter, count, lost }, at) => (
              <Row key={at} name={fighter.name}>
                <td>{formatNumber(count)}</td>
                <td className={styles.lost}>{formatNumber(lost)}</td>
                <td>{formatNumber(count - lost)}</td>
              </Row>
            ))}
          </AlmanacTable>
        </Card>
      ))}
    </CardRow>
  );
}

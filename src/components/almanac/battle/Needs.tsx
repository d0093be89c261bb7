import type { ReactNode } from 'react';
import { rankHunters, type Case, type Hunt, type Need } from '../../../engine/almanac/hunt';
import { ANY_LOSSES } from '../../../engine/almanac/solver';
import type { ArmyUnit } from '../../../engine/data/almanac-schema';
import { nameById, lowestBy, sumOf } from '../../../engine/lists';
import { capitalised, formatNumber, listOf } from '../../../engine/words';
import { addressOf } from '../../../state/almanac/address';
import { armyRowsOf, battleForm, type HuntValues } from '../../../state/almanac/battle-forms';
import { Notice } from '../../ui/Notice';
import { Row, AlmanacTable } from '../AlmanacTable';
import { ToolLink } from '../ToolLink';
import { Card, Figure, Figures, type ToolProps } from '../ToolPage';
import { rangeText, signedPercent } from '../wording';
import styles from './Battle.module.css';

interface NeedsProps extends ToolProps {
  values: HuntValues;
  needs: Record<Case, Need>;
  isEndless: boolean;
}

export function Needs({ rules, values, needs, isEndless }: NeedsProps): ReactNode {
  const { unit, losses, enemy } = values;
  const isKnown = enemy.every(
    ({ kind, size }) => typeof size === 'number' && kind.members.length === 1,
  );
  const cases: Case[] = isKnown ? ['worst'] : ['best', 'middle', 'worst'];
  const goal = losses === ANY_LOSSES ? 'to win' : `to lose at most ${formatNumber(losses)}%`;
  const enemyText = (which: Case): string => {
    const { defenders } = needs[which].battle;
    if (which !== 'middle') {
      return listOf(
        defenders.map(({ count, fighter }) => `${formatNumber(count)} × ${fighter.name}`),
        2,
      );
    }
    return `${formatNumber(sumOf(defenders, ({ count }) => count))}, evenly mixed`;
  };

  return (
    <Card title={`${unit.name}: how many ${goal}`} pinned>
      <Figures>
        {cases.map((which) => {
          const { count, lost, battle } = needs[which];
          const rows = armyRowsOf(rules, battle);
          const label = isKnown ? 'Send' : `${capitalised(which)} case`;
          const value = formatNumber(count) + (isEndless && which !== 'best' ? '+' : '');
          return (
            <Figure key={which} label={label} value={value} lead={which === 'worst'}>
              <p>Against {enemyText(which)}</p>
              <p>{count === 0 ? 'Your commanders are enough' : `You lose ${formatNumber(lost)}`}</p>
              {rows && (
                <ToolLink href={addressOf(battleForm(rules), { ...values, ...rows })}>
                  See the battle
                </ToolLink>
              )}
            </Figure>
          );
        })}
      </Figures>
      {isEndless && (
        <Notice tone="warning" title="This size has no upper limit.">
          Every figure is for its smallest army, so no number is sure to win.
        </Notice>
      )}
      {losses === ANY_LOSSES && needs.worst.count > 0 && (
        <p className="muted">
          An army that only just wins loses most of its troops. Set “Lose at most” to lose a smaller
          share.
        </p>
      )}
    </Card>
  );
}

interface HuntersProps extends ToolProps {
  hunt: Hunt;
  current: ArmyUnit;
  isEndless: boolean;
  onPick: (unit: ArmyUnit) => void;
}

export function Hunters({ rules, hunt, current, isEndless, onPick }: HuntersProps): ReactNode {
  const ranking = rankHunters(rules, hunt);
  const cheapest = lowestBy(ranking, ({ worst }) => worst.upkeep)?.worst.upkeep;
  return (
    <Card title={`Hunting troops on ${hunt.terrain.name}`} aside="Fewest first">
      <AlmanacTable
        label="Hunting troops"
        headings={['Troops', 'Send', 'Lose', 'Gold an hour', 'Speed']}
      >
        {ranking.map(({ unit, best, worst }) => (
          <Row
            key={unit.id}
            name={unit.name}
            note={`${nameById(rules.races, unit.race)} · ${nameById(rules.classes, unit.class)} ${signedPercent(hunt.terrain.attack[unit.class]!)}`}
            isCurrent={unit.id === current.id}
            onPick={() => onPick(unit)}
          >
            <td>
              {isEndless
                ? `${formatNumber(worst.count)}+`
                : rangeText({ min: best.count, max: worst.count })}
            </td>
            <td>{formatNumber(worst.lost)}</td>
            <td>
              {formatNumber(worst.upkeep)}
              {worst.upkeep === cheapest && worst.count > 0 && (
                <span className={styles.cheapest}> cheapest</span>
              )}
            </td>
            <td>{unit.speed}</td>
          </Row>
        ))}
      </AlmanacTable>
      <p className="muted">
        Losses and upkeep are for the worst case. Speed is in squares an hour.
      </p>
    </Card>
  );
}

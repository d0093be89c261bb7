import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Idea } from '../../../engine/siege/advice/idea';
import type { OddsQuestion } from '../../../engine/siege/advice/paired';
import {
  describeGain,
  describePlan,
  describePlanResult,
  NO_LEADER_YET,
  NOT_CHECKED_YET,
  verdictOn,
} from '../../../engine/siege/wording/advice';
import { baseFor, isTaken, takePlan, type SearchName } from '../../../state/siege/advice';
import { useOdds } from '../../../state/siege/odds';
import { whyOtherBattles } from '../../../state/siege/question';
import { Button } from '../../ui/Button';
import { Outdated } from '../odds/Job';
import panels from '../Panels.module.css';
import styles from './Advice.module.css';

interface PlansProps {
  name: SearchName;
  question: OddsQuestion;
}

function tabsChangedBy(ideas: Idea[]): string {
  const tabs = [
    ideas.some(({ phases, replaces }) => phases ?? replaces) && 'Orders',
    ideas.some(({ styles, regroup }) => styles ?? regroup) && 'Forces',
    ideas.some(({ structures }) => structures) && 'Castle',
  ];
  return tabs.filter(Boolean).join(' and ');
}

/** The search's best so far, and in the end its advice. */
export function Plans({ name, question }: PlansProps): ReactNode {
  const search = useOdds((odds) => odds[name]);
  if (!search) return null;
  const { leader, advice } = search;
  const now = { ...question, scenario: baseFor(search, question.scenario) };
  const card = (title: string, ideas: Idea[], note: string, isBetter = false): ReactNode => {
    const taken = isTaken(search, ideas, question.scenario);
    return (
      <article key={title} className={styles.plan} aria-label={title} data-better={isBetter}>
        <strong>{title}</strong>
        <ul>
          {describePlan(ideas, search.scenario.alliances[search.ours]!).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
        <p className={panels.note}>{note}</p>
        <Button
          small
          variant={isBetter && !taken ? 'primary' : 'outline'}
          icon={taken ? Check : undefined}
          disabled={taken || whyOtherBattles(search, now) !== undefined}
          onClick={() => takePlan(name, now.scenario, ideas)}
        >
          {taken ? `Taken: see ${tabsChangedBy(ideas)}` : 'Take this plan'}
        </Button>
      </article>
    );
  };
  const soFar =
    leader.length > 0 ? (
      card('Best so far', leader, NOT_CHECKED_YET)
    ) : (
      <p className={panels.note}>{NO_LEADER_YET}</p>
    );
  return (
    <>
      <Outdated asked={search} now={now} />
      {advice ? <output>{verdictOn(advice)}</output> : soFar}
      {advice?.plans.map((plan, place) =>
        card(
          `Plan ${place + 1} ${describePlanResult(plan)}`,
          plan.ideas,
          describeGain(plan.gain),
          plan.gain.isClear,
        ),
      )}
    </>
  );
}

import { Columns2, Swords, WandSparkles } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MARK } from '../../../art/plan/marks';
import { breachInWords, coverInWords, modelInWords } from '../../../engine/defence/wording';
import { usePlanEditor } from '../../../state/plan/editor';
import { useRating } from '../../../state/plan/rating';
import { useGameData } from '../../../state/siege/game-data';
import { Button, ButtonRow } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { besiege, openDesigner } from '../actions';
import { usePlanAnalysis } from '../analysis';
import { CompareDialog } from './CompareDialog';
import styles from './Defence.module.css';
import { useShownSurvey } from './DefenceLayer';
import { LiveHolds } from './Holds';

const KEY = [
  { d: 'M2 2h12v12H2Z', colour: MARK.advice, label: "A tower's range" },
  { d: 'M3 13L13 3', colour: MARK.chosen, label: 'Wall that no tower covers' },
  { d: 'M0 8h6a4 4 0 1 1 0 .1', colour: MARK.refused, label: 'The weakest point, and the way in' },
];

export function DefenceTab(): ReactNode {
  const data = useGameData();
  const { plan, verdict, readOnly } = usePlanAnalysis();
  const [isComparing, setComparing] = useState(false);
  const isDesigning = usePlanEditor(({ dialog }) => dialog === 'design');
  const live = useRating(data, plan, isComparing || isDesigning);
  return (
    <>
      <LiveHolds {...live} />
      {!verdict.legal && (
        <p className="muted">The plan has problems. The battles use it as it is.</p>
      )}
      <ButtonRow>
        <Button small icon={Columns2} onClick={() => setComparing(true)}>
          Compare
        </Button>
        <Button small icon={Swords} onClick={() => besiege(live.rating?.holds)}>
          Command the defence
        </Button>
        {!readOnly && (
          <Button small icon={WandSparkles} onClick={openDesigner}>
            Design it for me
          </Button>
        )}
      </ButtonRow>
      <Survey />
      <p className={styles.note}>{modelInWords(data)}</p>
      {isComparing && <CompareDialog plan={plan} onClose={() => setComparing(false)} />}
    </>
  );
}

function Survey(): ReactNode {
  const { rules } = usePlanAnalysis();
  const { survey, failure } = useShownSurvey();
  if (failure) return <Notice tone="refusal" role="alert">{`${failure}.`}</Notice>;
  if (!survey) return null;
  return (
    <Section title="Weakest point">
      <p>{breachInWords(rules, survey.weakest)}</p>
      <p>{coverInWords(survey)}</p>
      <ul className={styles.key} aria-label="Key to the map">
        {KEY.map(({ d, colour, label }) => (
          <li key={label}>
            <svg width={16} height={16} aria-hidden>
              <path d={d} fill="none" stroke={colour} strokeWidth={2} />
            </svg>
            {label}
          </li>
        ))}
      </ul>
    </Section>
  );
}

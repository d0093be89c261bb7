import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { closeUpOn } from '../../../art/siege/framing';
import type { Diagnosis } from '../../../engine/siege/advice/diagnose';
import type { LossReason } from '../../../engine/siege/advice/loss-reasons';
import type { OddsQuestion } from '../../../engine/siege/advice/paired';
import { trialOf } from '../../../engine/siege/analysis/trials';
import { formatClock } from '../../../engine/siege/time';
import {
  describeGain,
  describeLosses,
  verdictOnRemedies,
} from '../../../engine/siege/wording/advice';
import { askWhyWeLose } from '../../../state/siege/advice';
import { showOnMap } from '../../../state/siege/editor';
import { useOdds } from '../../../state/siege/odds';
import { whyOtherBattles } from '../../../state/siege/question';
import { useViewing } from '../../../state/siege/viewing';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import { JobButton, Outdated } from '../odds/Job';
import type { OddsProps } from '../panel-props';
import panels from '../Panels.module.css';
import styles from './Advice.module.css';

export function WhyWeLose({ source, question }: OddsProps): ReactNode {
  const diagnosis = useOdds((odds) => odds.diagnosis);
  return (
    <Section title="Why we lose">
      <p className={panels.note}>Reads the lost runs, and tries single changes to our forces.</p>
      <JobButton
        question={question}
        name="diagnosis"
        label="Find out why"
        onStart={() => askWhyWeLose(question)}
      />
      {diagnosis && <Reasons source={source} question={question} diagnosis={diagnosis} />}
    </Section>
  );
}

function Reasons(props: OddsProps & { diagnosis: OddsQuestion & Diagnosis }): ReactNode {
  const { source, question, diagnosis } = props;
  const { data, scenario, ours, range, findings, remedies, unweighed } = diagnosis;
  const watch = (example: NonNullable<LossReason['example']>): void => {
    const trial = trialOf(data, scenario.seed, example.run, range);
    useViewing.setState({ watching: { trial, ours } });
    source.seek?.(example.second);
    showOnMap(closeUpOn(example));
  };
  return (
    <>
      <Outdated asked={diagnosis} now={question} />
      <output>{describeLosses(diagnosis)}</output>
      <ul className={styles.findings}>
        {findings.map(({ text, example }) => (
          <li key={text}>
            {text}
            {example && (
              <Button
                small
                icon={MapPin}
                disabled={whyOtherBattles(diagnosis, question) !== undefined}
                onClick={() => watch(example)}
              >
                {`See it at ${formatClock(example.second)}`}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {remedies.length > 0 && (
        <>
          {unweighed === 0 && <strong>{verdictOnRemedies(diagnosis)}</strong>}
          <dl className={styles.remedies}>
            {remedies.map(({ name, gain }) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd className={panels.note}>{describeGain(gain)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </>
  );
}

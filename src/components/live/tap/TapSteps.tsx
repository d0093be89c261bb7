import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  TAP_STEP_NAMES,
  TAP_STEPS,
  type TapSource,
  type TapStatus,
  type TapStep,
} from '../../../engine/siege/net/live/tap-status';
import { Banner } from '../../ui/Notice';
import { CommandLine } from '../CommandLine';
import styles from './Tap.module.css';

const ADVICE: Partial<Record<TapStep, string>> = {
  connected: 'The map shows the siege when your character enters the Valley of Loren.',
  'on-map':
    "The game sends your players' positions during the battle, and only to an alliance's master.",
};

interface Props {
  status: TapStatus;
  hasStopped: boolean;
}

/** How far the game has come, and what to do next. */
export function TapSteps({ status: { step, source, problem }, hasStopped }: Props): ReactNode {
  if (hasStopped) {
    return (
      <Banner tone="refusal">
        <strong>The tap does not answer.</strong> If it has stopped, start it again, and this page
        reconnects by itself.
      </Banner>
    );
  }
  const reached = TAP_STEPS.indexOf(step);
  return (
    <>
      <div className={styles.bar} data-step={step}>
        <ol aria-label="The game" aria-live="polite">
          {TAP_STEPS.map((it, index) => (
            <li key={it} aria-current={it === step ? 'step' : undefined}>
              <span aria-hidden>{index < reached ? <Check /> : index + 1}</span>
              <b>{TAP_STEP_NAMES[it]}</b>
            </li>
          ))}
        </ol>
        {step === 'waiting' ? (
          <HowToBegin source={source} />
        ) : (
          ADVICE[step] && <p>{ADVICE[step]}</p>
        )}
      </div>
      {problem && <Banner tone="refusal">{problem}</Banner>}
    </>
  );
}

function HowToBegin({ source }: { source: TapSource }): ReactNode {
  if ('folder' in source) return <p>Waiting for the server to write to {source.folder}</p>;
  return (
    <div className={styles.begin}>
      <p>Start the game from its folder with:</p>
      <CommandLine>{source.startLine}</CommandLine>
      {source.caveats.map((caveat) => (
        <p key={caveat}>{caveat}</p>
      ))}
    </div>
  );
}

import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { LONGEST_REASON } from '../../engine/drafts/draft';
import { errorsIn } from '../../engine/drafts/lint/finding';
import { titleOf } from '../../engine/drafts/registry';
import { countOf, formatNumber } from '../../engine/words';
import { showValue, showDataView, useDataScreen } from '../../state/data/screen';
import { drafts, setReason, useOpenDraft } from '../../state/data/drafts';
import { usePreview } from '../../state/rules-in-use';
import { toastError } from '../../state/toasts';
import { removeWithUndo } from '../documents/actions';
import { Button, ButtonRow } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import { TextField } from '../ui/TextField';
import { copyPatchNotes } from './actions';
import styles from './Data.module.css';
import { useAssessed, useDesign } from './design';
import { Misfits } from './Misfits';
import { Paged } from './Paged';
import { UseButtons } from './UseButtons';

export function DraftPanel(): ReactNode {
  const design = useDesign();
  const { notes, assessment } = design;
  const hasErrors = assessment?.isValid === false;
  return (
    <>
      <Standing />
      <Misfits />
      {notes.some(({ at }) => at.at(-1) === 'code') && (
        <Notice tone="warning" title="A code has changed.">
          Share links name buildings and plots by code, so old links would open with the wrong ones.
        </Notice>
      )}
      {hasErrors && <Findings />}
      <Reason />
      <Section
        title="Changes"
        aside={
          notes.length > 0 && (
            <Button small variant="quiet" onClick={() => copyPatchNotes(design)}>
              Copy as patch notes
            </Button>
          )
        }
      >
        {notes.length === 0 && (
          <p className="muted">
            None yet. Type in any cell. Your changes go into this draft, and the bundled data stays
            as it is.
          </p>
        )}
        <Paged label="Changes" items={notes} keyOf={({ key }) => key}>
          {({ table, text, at }) => (
            <button className={styles.entry} onClick={() => showValue(at)}>
              <span>
                {text}
                <small>{table}</small>
              </span>
            </button>
          )}
        </Paged>
      </Section>
      {!hasErrors && <Findings />}
    </>
  );
}

function Reason(): ReactNode {
  const { id, present } = useOpenDraft();
  const { reason = '' } = present;
  if (present.changes.length === 0 && reason === '') return null;
  const review = (
    <Button small variant="quiet" onClick={() => useDataScreen.setState({ reviewed: id })}>
      See the review
    </Button>
  );
  return (
    <Section title="Reason" aside={review}>
      <TextField
        hideLabel
        label="Your reason"
        rows={3}
        placeholder="Why do you want this change? Those who open your link read this first."
        value={reason}
        check={({ length }) =>
          length > LONGEST_REASON
            ? `Shorten it by ${countOf(length - LONGEST_REASON, 'character')}`
            : undefined
        }
        onChange={setReason}
      />
    </Section>
  );
}

function Findings(): ReactNode {
  const findings = useDesign().assessment?.findings ?? [];
  return (
    <Section title="Errors and warnings" aside={formatNumber(findings.length)}>
      <Paged label="Errors and warnings" items={findings}>
        {({ severity, message, path }) => (
          <button className={styles.entry} data-severity={severity} onClick={() => showValue(path)}>
            {severity === 'error' ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
            <span>
              {message}
              <small>
                {severity === 'error' ? 'Error' : 'Warning'} · {titleOf(path[0])}
              </small>
            </span>
          </button>
        )}
      </Paged>
    </Section>
  );
}

/** Whether the draft can be used, what it does to the examples, and the ways to use it. */
function Standing(): ReactNode {
  const { notes, assessment } = useDesign();
  const { id, origin } = useOpenDraft();
  const isPreviewed = usePreview(({ preview }) => preview?.draftId === id);
  const errors = errorsIn(assessment?.findings ?? []).length;
  const discard = (
    <Button
      variant="quiet"
      small
      disabled={origin !== 'library'}
      onClick={() => void removeWithUndo(drafts, id).catch(toastError)}
    >
      Discard
    </Button>
  );
  return (
    <Section title="Draft" aside={discard}>
      <p className={styles.figure}>
        <strong>{formatNumber(notes.length)}</strong> {notes.length === 1 ? 'change' : 'changes'} to
        the bundled data
      </p>
      {/* Above the notices, which come and go as a typed value is entered. An error refuses the click. */}
      <ButtonRow>
        <UseButtons variant="primary" />
      </ButtonRow>
      {errors > 0 && (
        <Notice tone="refusal" role="alert" title={`${countOf(errors, 'error')}.`}>
          The draft is kept. Fix it before you preview it.
          {isPreviewed && ' The preview shows it as it was before the error.'}
        </Notice>
      )}
      {notes.length > 0 && assessment?.isValid && <ExampleCities />}
    </Section>
  );
}

function ExampleCities(): ReactNode {
  const examples = useAssessed()?.examples;
  if (!examples) return null;
  return (
    <Notice tone={examples.haveNewProblems ? 'warning' : 'good'} title="Example cities:">
      {examples.summary}{' '}
      <button className={styles.link} onClick={() => showDataView('impact')}>
        See the impact
      </button>
    </Notice>
  );
}

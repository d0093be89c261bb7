import { CircleAlert, Eye, EyeOff, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorsIn } from '../../engine/drafts/lint/finding';
import { titleOf } from '../../engine/drafts/registry';
import { isSame } from '../../engine/same';
import { countOf, formatNumber } from '../../engine/words';
import { showValue, showDataView } from '../../state/data/screen';
import { drafts, useOpenDraft } from '../../state/data/drafts';
import { adoptDraft, previewDraft } from '../../state/data/switching';
import { switchBack, useAdopted, usePreview } from '../../state/rules-in-use';
import { toast, toastError } from '../../state/toasts';
import { removeWithUndo } from '../documents/actions';
import { Button, ButtonRow } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Section } from '../ui/Section';
import { copyPatchNotes } from './actions';
import styles from './Data.module.css';
import { useDesign } from './design';
import { Misfits } from './Misfits';
import { Paged } from './Paged';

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
          <p className="muted">None yet. Edit any cell: the bundled data is never touched.</p>
        )}
        <Paged label="Changes" items={notes}>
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
  const { id, origin, present: draft } = useOpenDraft();
  const isPreviewed = usePreview(({ preview }) => preview?.draftId === id);
  const isAdopted = useAdopted(({ adopted }) => isSame(adopted, draft));
  const errors = errorsIn(assessment?.findings ?? []).length;
  const examples = assessment?.examples;
  const isUsable = notes.length > 0 && assessment?.isValid;
  // The buttons stay enabled, since the click itself may enter the draft's first change.
  const switchTo = (start: typeof previewDraft): void => {
    if (notes.length === 0) toast('Change a value first. This draft has no changes.');
    else start(draft, id).catch(toastError);
  };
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
        {isPreviewed ? (
          <Button icon={EyeOff} onClick={switchBack}>
            End preview
          </Button>
        ) : (
          <Button variant="primary" icon={Eye} onClick={() => switchTo(previewDraft)}>
            Preview
          </Button>
        )}
        <Button disabled={isAdopted} onClick={() => switchTo(adoptDraft)}>
          Use as my rules
        </Button>
      </ButtonRow>
      {errors > 0 && (
        <Notice tone="refusal" role="alert" title={`${countOf(errors, 'error')}.`}>
          The draft is kept, but cannot be previewed until it is mended.
          {isPreviewed && ' The preview shows its last valid state.'}
        </Notice>
      )}
      {isUsable && examples && (
        <Notice tone={examples.haveNewProblems ? 'warning' : 'good'} title="Example cities:">
          {examples.summary}{' '}
          <button className={styles.link} onClick={() => showDataView('impact')}>
            See the impact
          </button>
        </Notice>
      )}
    </Section>
  );
}

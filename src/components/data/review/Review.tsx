import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { errorsIn } from '../../../engine/drafts/lint/finding';
import { groupBy } from '../../../engine/lists';
import { countOf } from '../../../engine/words';
import { drafts, useOpenDraft } from '../../../state/data/drafts';
import { useDataScreen } from '../../../state/data/screen';
import { addAndShow } from '../../documents/actions';
import { Button, ButtonRow } from '../../ui/Button';
import { Notice } from '../../ui/Notice';
import { Section } from '../../ui/Section';
import { useDesign } from '../design';
import { ImpactView } from '../impact/ImpactView';
import { Misfits } from '../Misfits';
import { Paged } from '../Paged';
import { UseButtons } from '../UseButtons';
import styles from './Review.module.css';

/** A draft for someone who must judge it: why, what, and with what effect. */
export function Review(): ReactNode {
  const { notes, assessment } = useDesign();
  const { origin, present: draft } = useOpenDraft();
  const isShared = origin === 'shared';
  const errors = errorsIn(assessment?.findings ?? []);
  const edit = (): void => {
    useDataScreen.setState({ reviewed: undefined, view: 'tables' });
    if (isShared) addAndShow(drafts, draft);
  };
  return (
    <article className={styles.review} aria-label="Review">
      <div className={styles.proposal}>
        <hgroup>
          <p>{isShared ? 'A proposed change to the game data' : 'As others will see your draft'}</p>
          <h2>{draft.name || 'Untitled'}</h2>
        </hgroup>
        {draft.reason ? (
          <blockquote className={styles.reason}>{draft.reason}</blockquote>
        ) : (
          <p className="muted">The author gave no reason.</p>
        )}
        <ButtonRow>
          <Button variant="primary" icon={Pencil} onClick={edit}>
            {isShared ? 'Edit a copy' : 'Back to editing'}
          </Button>
          <UseButtons />
        </ButtonRow>
        {errors.length > 0 && (
          <Notice
            tone="refusal"
            title={`This draft has ${countOf(errors.length, 'error')}, so it cannot be used.`}
          >
            <Paged label="Errors" items={errors}>
              {({ message }) => message}
            </Paged>
          </Notice>
        )}
        <Misfits />
        <div className={styles.changes} data-testid="changes">
          {notes.length === 0 && <p className="muted">It changes nothing in today’s data.</p>}
          {[...groupBy(notes, ({ table }) => table)].map(([table, own]) => (
            <Section key={table} title={table} aside={countOf(own.length, 'change')}>
              <Paged label={`Changes to ${table}`} items={own}>
                {({ text }) => text}
              </Paged>
            </Section>
          ))}
        </div>
      </div>
      <div className={styles.effect}>{notes.length > 0 && <ImpactView fightsAtOnce />}</div>
    </article>
  );
}

import type { ReactNode } from 'react';
import type { Change } from '../../engine/drafts/draft';
import { describeChange } from '../../engine/drafts/notes';
import { countOf } from '../../engine/words';
import { drafts, useOpenDraft } from '../../state/data/drafts';
import { Button, ButtonRow } from '../ui/Button';
import { Notice } from '../ui/Notice';
import styles from './Data.module.css';
import { useDesign } from './design';
import { Paged } from './Paged';

/** What a newer release of the bundled data has done to the draft. */
export function Misfits(): ReactNode {
  const { stranded, contested } = useDesign();
  const session = useOpenDraft();
  const drop = (): void => {
    const changes = session.present.changes.filter((change) => !stranded.includes(change));
    drafts.edit((draft) => ({ ...draft, changes }));
  };
  return (
    <>
      {stranded.length > 0 && (
        <Notice
          tone="warning"
          title={`${countOf(stranded.length, 'change no longer fits', 'changes no longer fit')} the bundled data.`}
        >
          The draft keeps these, but they do nothing.
          <ChangeList label="Changes without effect" changes={stranded} />
          <ButtonRow>
            <Button small disabled={session.origin === 'shared'} onClick={drop}>
              Remove from the draft
            </Button>
          </ButtonRow>
        </Notice>
      )}
      {contested.length > 0 && (
        <Notice tone="warning" title="The bundled data has changed here too.">
          The draft’s value is used.
          <ChangeList label="Changes that are used" changes={contested} />
        </Notice>
      )}
    </>
  );
}

function ChangeList({ label, changes }: { label: string; changes: Change[] }): ReactNode {
  return (
    <Paged label={label} items={changes}>
      {(change) => <p className={styles.misfit}>{describeChange(change)}</p>}
    </Paged>
  );
}

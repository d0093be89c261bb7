import { ClipboardList, FolderGit2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Draft } from '../../engine/drafts/draft';
import { titleOf } from '../../engine/drafts/registry';
import { groupBy } from '../../engine/lists';
import { countOf } from '../../engine/words';
import { useBundled } from '../../state/data/bundled';
import { draftedBy } from '../../state/data/drafted';
import { drafts } from '../../state/data/drafts';
import { DocumentBar } from '../documents/DocumentBar';
import { copyPatchNotes, exportFiles } from './actions';
import styles from './Data.module.css';
import { useDesign } from './design';

const TABLES_SHOWN = 4;

function DraftThumbnail({ document: draft }: { document: Draft }): ReactNode {
  const { differences } = draftedBy(useBundled().data, draft.changes);
  const tables = [...groupBy(differences, ({ at }) => titleOf(at[0]))];
  return (
    <span className={styles.thumbnail} aria-hidden>
      {tables.slice(0, TABLES_SHOWN).map(([title, { length }]) => (
        <span key={title}>
          {title} <b>{length}</b>
        </span>
      ))}
      {tables.length === 0 && 'As the bundled data'}
    </span>
  );
}

export function DraftBar(): ReactNode {
  const design = useDesign();
  const { bundled, notes, assessment } = design;
  const exports = [
    {
      label: 'Export files to commit',
      icon: FolderGit2,
      enabled: notes.length > 0 && Boolean(assessment?.isValid),
      run: () => exportFiles(design),
    },
    {
      label: 'Copy the patch notes',
      icon: ClipboardList,
      enabled: notes.length > 0,
      run: () => copyPatchNotes(design),
    },
  ];
  return (
    <DocumentBar
      store={drafts}
      Thumbnail={DraftThumbnail}
      describe={({ changes }) =>
        countOf(draftedBy(bundled.data, changes).differences.length, 'change')
      }
      shareNote="Others see your reason, the changes and their effect."
      exports={exports}
      untouched="Empty"
    />
  );
}

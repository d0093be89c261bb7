import { Download, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Roster } from '../../../engine/siege/roster/roster';
import { countOf } from '../../../engine/words';
import type { LibraryEntry } from '../../../state/documents/library';
import { rosters, showRosterDialog } from '../../../state/siege/rosters';
import { toastError } from '../../../state/toasts';
import { exportDocument, removeWithUndo } from '../../documents/actions';
import { IconButton } from '../../ui/Button';
import { Section } from '../../ui/Section';
import panels from '../Panels.module.css';
import styles from './Roster.module.css';

const savedDay = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

export function KeptRosters({ kept }: { kept: LibraryEntry<Roster>[] }): ReactNode {
  if (kept.length === 0) return null;
  return (
    <Section title="Or use a saved roster">
      <ul className={panels.rows}>
        {kept.map(({ id, document, savedAt }) => (
          <li key={id} className={styles.kept}>
            <button
              className={panels.row}
              onClick={() =>
                showRosterDialog('list', new File([JSON.stringify(document)], document.name))
              }
            >
              <span className={panels.grow}>{document.name}</span>
              <small>
                {countOf(document.players.length, 'player')} ·{' '}
                {savedAt ? savedDay.format(savedAt) : 'not saved: export it to keep it'}
              </small>
            </button>
            <IconButton
              icon={Download}
              label={`Export ${document.name}`}
              onClick={() => exportDocument(rosters, document)}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${document.name}`}
              onClick={() => void removeWithUndo(rosters, id).catch(toastError)}
            />
          </li>
        ))}
      </ul>
    </Section>
  );
}

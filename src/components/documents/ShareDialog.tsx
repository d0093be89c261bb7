import type { ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { countOf } from '../../engine/words';
import { useShareLink } from '../../state/documents/links';
import { draftInUse } from '../../state/rules-in-use';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { ShareLink } from './ShareLink';
import styles from './Dialogs.module.css';
import type { DocumentDialogProps } from './presentation';

const OWN_MACHINE = /^(localhost|127\.|\[::1\])/;
const LONGEST_CHAT_MESSAGE = 2000;

export function ShareDialog<T extends Document>(
  props: DocumentDialogProps<T> & { document: T },
): ReactNode {
  const { store, document, exports, Thumbnail, describe, shareNote, onClose } = props;
  const { kind, standsApart } = store.config;
  const draft = !standsApart && draftInUse();

  const { data: link = '', error } = useShareLink(store.config, document);
  return (
    <Dialog
      title={`Share ${document.name}`}
      description={`The link holds the whole ${kind.noun} and opens read-only. ${shareNote ?? ''}`}
      onClose={onClose}
      footer={exports.map(({ label, icon, run }) => (
        <Button key={label} icon={icon} onClick={() => run()}>
          {label}
        </Button>
      ))}
    >
      <figure className={styles.preview}>
        <Thumbnail document={document} />
        <figcaption className="muted">{describe(document)}</figcaption>
      </figure>
      <div className="with-button">
        <ShareLink link={link} hint={countOf(link.length, 'character')} error={error?.message} />
      </div>
      {link.length > LONGEST_CHAT_MESSAGE && (
        <p className="muted">This link is too long for a Discord message. Post the file instead.</p>
      )}
      {draft && <p className="muted">It carries the game data of “{draft.name}” too.</p>}
      {OWN_MACHINE.test(location.hostname) && (
        <p className="muted">
          This address is your own computer. Others can open the link by pasting it anywhere in
          their own Bastide.
        </p>
      )}
    </Dialog>
  );
}

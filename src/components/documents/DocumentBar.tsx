import {
  ChevronDown,
  Copy,
  Download,
  FilePlus2,
  FolderOpen,
  Pencil,
  Trash2,
  Upload,
} from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { Document } from '../../engine/documents/document';
import { withSuffix } from '../../state/documents/config';
import { useFromSession, type DocumentStore } from '../../state/documents/store';
import { toastError } from '../../state/toasts';
import { TopBarSlot } from '../shell/TopBarSlot';

import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { useCommands, type UiCommand } from '../ui/commands';
import { deferred } from '../ui/deferred';
import { Menu } from '../ui/Menu';
import { whenFieldsValid } from '../ui/typing';
import { addAndShow, chooseAndOpen, exportDocument, removeWithUndo, startBlank } from './actions';
import styles from './DocumentBar.module.css';
import type { DialogName } from './DocumentDialog';
import type { Presentation } from './presentation';
import { SaveState } from './SaveState';

const DocumentDialog = deferred(
  async () => (await import('./DocumentDialog')).DocumentDialog,
) as typeof import('./DocumentDialog').DocumentDialog;

interface DocumentBarProps<T extends Document> extends Presentation<T> {
  store: DocumentStore<T>;
  /** Ways to export beside the document's own file. */
  exports?: readonly UiCommand[];
  /** Buttons before Share. On a narrow screen they move into the name's menu. */
  actions?: readonly UiCommand[];
  /** The state of a bundled document, until its first change. */
  untouched?: string;
}

/** The document lacks what a field has refused, so it is not sent anywhere until that is mended. */
function needingValidFields(command: UiCommand): UiCommand {
  return { ...command, run: (key) => whenFieldsValid(() => command.run(key)) };
}

/** Fills the top bar for the open document: its name and menu, save state, Export and Share. */
export function DocumentBar<T extends Document>(props: DocumentBarProps<T>): ReactNode {
  const { store, untouched = 'Example', Thumbnail, describe, shareNote } = props;
  const exports = props.exports?.map(needingValidFields) ?? [];
  const actions = props.actions?.map(needingValidFields) ?? [];
  const [dialog, setDialog] = useState<DialogName>();
  // Only what the bar shows, so that an edit or a save does not render it again.
  const id = useFromSession(store, (session) => session.id);
  const origin = useFromSession(store, (session) => session.origin);
  const name = useFromSession(store, ({ present }) => present.name);
  const { noun } = store.config.kind;

  const library: UiCommand[] = [
    { label: 'Library', icon: FolderOpen, keys: ['mod+o'], run: () => setDialog('library') },
    { label: `New ${noun}`, icon: FilePlus2, run: () => startBlank(store) },
    { label: 'Import a file', icon: Upload, run: () => chooseAndOpen(store) },
  ];
  const exportFile = needingValidFields({
    label: `Export the ${noun} file`,
    icon: Download,
    keys: ['mod+s'],
    whileTyping: true,
    run() {
      const { session } = store;
      if (!session) return;
      const forSharing = dialog === 'share' ? store.config.forSharing : undefined;
      exportDocument(store, forSharing?.(session.present) ?? session.present);
    },
  });
  useCommands('Files', [...library, exportFile, ...exports]);
  if (id === undefined) return null;

  const own: UiCommand[] = [
    { label: 'Rename', icon: Pencil, enabled: origin !== 'shared', run: () => setDialog('rename') },
    {
      label: 'Duplicate',
      icon: Copy,
      run: () => addAndShow(store, withSuffix(store.session!.present, 'copy')),
    },
    {
      label: 'Delete',
      icon: Trash2,
      enabled: origin === 'library',
      run: () => void removeWithUndo(store, id).catch(toastError),
    },
  ];
  return (
    <TopBarSlot>
      <Menu
        groups={[library, own, [exportFile, ...exports], actions]}
        trigger={
          <Button variant="quiet" className={styles.name} data-testid="document-name">
            <span>{name || 'Untitled'}</span>
            <ChevronDown aria-hidden />
          </Button>
        }
      />
      <SaveState store={store} untouched={untouched} />
      {exports.length > 0 && (
        <Menu
          groups={[[exportFile, ...exports]]}
          trigger={<Button className="wide-only">Export</Button>}
        />
      )}
      {actions.map(({ label, enabled = true, run }) => (
        <Button
          key={label}
          className={classes('wide-only', styles.action)}
          disabled={!enabled}
          onClick={() => run()}
        >
          {label}
        </Button>
      ))}
      <Button variant="primary" onClick={() => whenFieldsValid(() => setDialog('share'))}>
        Share
      </Button>
      {dialog && (
        <Suspense>
          <DocumentDialog
            name={dialog}
            store={store}
            exports={[...exports, exportFile]}
            onClose={() => setDialog(undefined)}
            {...{ Thumbnail, describe, shareNote }}
          />
        </Suspense>
      )}
    </TopBarSlot>
  );
}

import { useState, type ReactNode } from 'react';
import { navigate } from 'wouter/use-hash-location';
import {
  carriedPayloadOf,
  carrying,
  payloadOf,
  screenOfLink,
} from '../../engine/documents/link-address';
import { formatOf } from '../../state/documents/files';
import { SHARED_PREFIX } from '../../state/documents/config';
import { toastError } from '../../state/toasts';
import { isBusyElsewhere } from '../ui/commands';
import { useEventListener } from '../ui/use-event-listener';
import { deliver } from './incoming';
import { SCREENS, type Screen } from './screens';
import styles from './Shell.module.css';

async function screenFor(file: File, current: Screen): Promise<Screen | undefined> {
  if (current.fileNamesWhileShown?.test(file.name)) return current;
  const format = (await formatOf(file)) ?? '';
  return (
    SCREENS.find(({ formats }) => formats?.some((known) => format.startsWith(known))) ??
    SCREENS.find(({ fileNames }) => fileNames?.test(file.name))
  );
}

/** A file that no screen claims goes to the current one, which can say what it expected. */
async function openFile(file: File, current: Screen): Promise<void> {
  const screen = (await screenFor(file, current)) ?? (current.formats ? current : SCREENS[0]!);
  if (screen !== current) navigate(screen.path);
  deliver(screen.path, file);
}

function openTransfer(transfer: DataTransfer | null, current: Screen): void {
  const files = [...(transfer?.files ?? [])];
  const text = transfer?.getData('text/plain').trim() ?? '';
  const linked = screenOfLink(text);
  if (files.length === 0 && text.startsWith('{')) files.push(new File([text], 'The pasted text'));
  for (const file of files) openFile(file, current).catch(toastError);
  if (files.length > 0 || !linked) return;
  navigate(`/${linked}/${SHARED_PREFIX}${carrying(payloadOf(text), carriedPayloadOf(text))}`);
}

/** Opens a file or a share link that is dropped or pasted anywhere on the page. */
export function DropAnywhere({ current }: { current: Screen }): ReactNode {
  const [isOver, setOver] = useState(false);

  useEventListener(window, 'dragover', (event) => {
    event.preventDefault();
    setOver(event.dataTransfer?.types.some((type) => /Files|uri-list/.test(type)) ?? false);
  });
  useEventListener(window, 'dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
  useEventListener(window, 'drop', (event) => {
    setOver(false);
    if (event.defaultPrevented) return;
    event.preventDefault();
    openTransfer(event.dataTransfer, current);
  });
  useEventListener(window, 'paste', (event) => {
    if (event.defaultPrevented || isBusyElsewhere(event)) return;
    openTransfer(event.clipboardData, current);
  });

  return isOver && <div className={styles.drop}>Drop to open</div>;
}

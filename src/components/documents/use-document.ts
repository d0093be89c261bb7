import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Document } from '../../engine/documents/document';
import {
  useFromSession,
  useOpenDocument,
  type DocumentStore,
  type OpenDocument,
} from '../../state/documents/store';
import { toastError } from '../../state/toasts';
import { useTabTitle } from '../shell/tab-title';
import { useCommands, type UiCommand } from '../ui/commands';
import { noteMovedAddress } from '../ui/typing';
import { useEventListener } from '../ui/use-event-listener';

/**
 * Opens the document that the address names, and keeps the address on the open document. `id` is
 * all that follows the screen's path. One that does not open is reported, and the last one stays.
 */
export function useAddressedDocument<T extends Document>(
  store: DocumentStore<T>,
  id: string | undefined,
): OpenDocument<T> | undefined {
  const session = useOpenDocument(store);
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    let isCurrent = true;
    const { hash } = location;
    const { path } = store.config;
    // Back commits any text being typed, which renders this screen again after the address has changed.
    const hasLeft = (): boolean => !location.hash.startsWith(`#${path}`);
    const follow = (): void => {
      const openId = store.session?.id;
      if (!isCurrent || hasLeft() || !openId || openId === id) return;
      navigate(`${path}/${openId}`, { replace: true });
    };
    store
      .open(id || undefined)
      .catch((error: unknown) => {
        if (!id) throw error;
        toastError(error);
        return store.open();
      })
      .then(follow, setFailure);
    const unsubscribe = store.state.subscribe((now, before) => {
      if (now.openId === before.openId) return;
      if (location.hash === hash) follow();
      // That last edit turned an example into the user's own copy, so Forward must lead to the copy.
      else if (id && hasLeft()) noteMovedAddress(hash, `#${path}/${now.openId}`);
    });
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [store, id]);

  const catchUp = (): void => void store.catchUp().catch(toastError);
  useEffect(catchUp, [store]);
  useEventListener(window, 'focus', catchUp);
  useEventListener(document, 'visibilitychange', catchUp);

  useTabTitle(session?.present.name);

  if (failure) throw failure;
  return session;
}

/** Undo and redo, put in the command table and given back for a toolbar. */
export function useHistoryCommands<T extends Document>(store: DocumentStore<T>): UiCommand[] {
  const canUndo = useFromSession(store, ({ past }) => past.length > 0);
  const canRedo = useFromSession(store, ({ future }) => future.length > 0);
  const commands = [
    {
      label: 'Undo',
      icon: Undo2,
      keys: ['mod+z'],
      enabled: Boolean(canUndo),
      run: () => store.undo(),
    },
    {
      label: 'Redo',
      icon: Redo2,
      keys: ['mod+shift+z', 'mod+y'],
      enabled: Boolean(canRedo),
      run: () => store.redo(),
    },
  ];
  useCommands('History', commands);
  return commands;
}

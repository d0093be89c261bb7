import { Redo2, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { navigate } from 'wouter/use-hash-location';
import type { Document } from '../../engine/documents/document';
import type { Session } from '../../state/documents/shelf';
import { useSession, type DocumentStore } from '../../state/documents/store';
import { toastError } from '../../state/toasts';
import { useCommands, type Command } from '../ui/commands';

/**
 * Opens the document that the address names, and keeps the address on the open document. `id` is
 * all that follows the screen's path. One that does not open is reported, and the last one stays.
 */
export function useAddressedDocument<T extends Document>(
  store: DocumentStore<T>,
  id: string | undefined,
): Session<T> | undefined {
  const session = useSession(store);
  const [failure, setFailure] = useState<Error>();
  useEffect(() => {
    let isCurrent = true;
    const follow = (): void => {
      const openId = store.session?.id;
      if (!isCurrent || !openId || openId === id) return;
      navigate(`${store.shelf.path}/${openId}`, { replace: true });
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
      if (now.openId !== before.openId) follow();
    });
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [store, id]);

  useEffect(() => {
    const catchUp = (): void => void store.catchUp().catch(toastError);
    document.addEventListener('visibilitychange', catchUp);
    return () => document.removeEventListener('visibilitychange', catchUp);
  }, [store]);

  const name = session?.present.name;
  useEffect(() => {
    document.title = name ? `${name} · Bastide` : 'Bastide';
    return () => void (document.title = 'Bastide');
  }, [name]);

  if (failure) throw failure;
  return session;
}

/** Undo and redo, put in the command table and given back for a toolbar. */
export function useHistoryCommands<T extends Document>(store: DocumentStore<T>): Command[] {
  const session = useSession(store);
  const commands = [
    {
      label: 'Undo',
      icon: Undo2,
      keys: ['mod+z'],
      enabled: Boolean(session?.past.length),
      run: () => store.undo(),
    },
    {
      label: 'Redo',
      icon: Redo2,
      keys: ['mod+shift+z', 'mod+y'],
      enabled: Boolean(session?.future.length),
      run: () => store.redo(),
    },
  ];
  useCommands('History', commands);
  return commands;
}

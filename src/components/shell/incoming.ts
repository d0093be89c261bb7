import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import { toastError } from '../../state/toasts';

/** Files wait here while the screen that opens them loads. */
const useInbox = create<{ path: string; file: File }[]>(() => []);

export function deliver(path: string, file: File): void {
  useInbox.setState((waiting) => [...waiting, { path, file }], true);
}

/** Opens each file that is dropped, pasted or chosen for the screen at `path`. Errors are shown. */
export function useIncomingFiles(path: string, open: (file: File) => Promise<void>): void {
  const inbox = useInbox();
  const receive = useEffectEvent(open);
  useEffect(() => {
    const waiting = useInbox.getState();
    const others = waiting.filter((entry) => entry.path !== path);
    if (others.length === waiting.length) return;
    useInbox.setState(others, true);
    for (const entry of waiting) if (entry.path === path) receive(entry.file).catch(toastError);
  }, [inbox, path]);
}

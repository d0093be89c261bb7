import { useEffect, useEffectEvent } from 'react';
import { screenOfLink } from '../../../engine/documents/link-address';
import { toastError } from '../../../state/toasts';

/** Takes pasted text that has several cells. A single value is left to the cell that has the focus. */
export function usePaste(take: (text: string) => void): void {
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isElsewhere = (event.target as Element).closest('[role=dialog]');
    if (isElsewhere || !/[\t\n]/.test(text.trim()) || /^\s*\{/.test(text) || screenOfLink(text))
      return;
    event.preventDefault();
    try {
      take(text);
    } catch (error) {
      toastError(error);
    }
  });
  useEffect(() => {
    // On the document, so that it comes before the shell's own listener on the window.
    document.addEventListener('paste', onPaste);
    return () => document.removeEventListener('paste', onPaste);
  }, []);
}

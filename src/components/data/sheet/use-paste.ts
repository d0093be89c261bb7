import { useEffect, useEffectEvent } from 'react';
import { screenOfLink } from '../../../engine/documents/link-address';
import { toastError } from '../../../state/toasts';

/** Takes pasted text that has several cells. A single value is left to the cell that has the focus. */
export function usePaste(take: (text: string) => void): void {
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isElsewhere = (event.target as Element).closest('[role=dialog]');
    // A spreadsheet ends even one cell with a line break. Any other break, or a tab, parts two cells.
    const isOneCell = !/[\t\n]/.test(text.replace(/[\r\n]+$/, ''));
    if (isElsewhere || isOneCell || /^\s*\{/.test(text) || screenOfLink(text)) return;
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

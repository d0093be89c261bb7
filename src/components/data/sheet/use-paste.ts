import { screenOfLink } from '../../../engine/documents/link-address';
import { toastError } from '../../../state/toasts';
import { useEventListener } from '../../ui/use-event-listener';

/** Takes pasted text that has several cells. A single value is left to the cell that has the focus. */
export function usePaste(take: (text: string) => void): void {
  // On the document, so that it comes before the shell's own listener on the window.
  useEventListener(document, 'paste', (event) => {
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
}

import { usePlanEditor } from '../../state/plan/editor';

/** After a choice in a panel, hands the keys to the map and, on a phone, uncovers it. */
export function focusMap(): void {
  usePlanEditor.setState({ sheet: null });
  document.querySelector<HTMLElement>('[role=application]')?.focus();
}

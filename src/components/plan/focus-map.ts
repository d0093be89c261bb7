import { usePlanEditor } from '../../state/plan/editor';
import { focusMap } from '../map/use-map-keys';

/** After a choice in a panel, hands the keys to the map and, on a phone, uncovers it. */
export function returnToMap(): void {
  usePlanEditor.setState({ sheet: null });
  focusMap();
}

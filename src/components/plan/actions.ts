import { navigate } from 'wouter/use-hash-location';
import { usePlanEditor } from '../../state/plan/editor';
import { plans } from '../../state/plan/plans';
import { focusMap } from '../map/use-map-keys';

/** Opens a siege of the open plan, by so many attackers if that is given. */
export function besiege(attackers?: number): void {
  navigate(`/siege/besiege/${plans.session!.id}${attackers ? `/${attackers}` : ''}`);
}

export function openDesigner(): void {
  usePlanEditor.setState({ dialog: 'design' });
}

export function openStartDialog(): void {
  usePlanEditor.setState({ dialog: 'start' });
}

export function closeDialog(): void {
  usePlanEditor.setState({ dialog: undefined });
}

/** After a choice in a panel, hands the keys to the map and, on a phone, uncovers it. */
export function returnToMap(): void {
  usePlanEditor.setState({ sheet: null });
  focusMap();
}

import { navigate } from 'wouter/use-hash-location';
import { usePlanEditor } from '../../state/plan/editor';
import { plans } from '../../state/plan/plans';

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

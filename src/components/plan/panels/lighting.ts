import type { DOMAttributes } from 'react';
import type { PlanTile } from '../../../engine/city/tiles';
import { usePlanEditor } from '../../../state/plan/editor';

/** Handlers that light these tiles on the map while a row is pointed at, focused or tapped. */
export function lighting(tiles: () => readonly PlanTile[]): DOMAttributes<HTMLElement> {
  const light = (): void => usePlanEditor.setState({ lit: tiles() });
  const dim = (): void => usePlanEditor.setState({ lit: undefined });
  return {
    onPointerEnter: light,
    onFocus: light,
    onBlur: dim,
    // A finger leaves as soon as it lifts, before its owner has looked at the map.
    onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && dim(),
  };
}

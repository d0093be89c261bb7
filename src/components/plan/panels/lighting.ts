import type { DOMAttributes } from 'react';
import type { Tile } from '../../../engine/city/tiles';
import { useEditor } from '../../../state/plan/editor';

/** Handlers that light these tiles on the map while a row is pointed at, focused or tapped. */
export function lighting(tiles: readonly Tile[]): DOMAttributes<HTMLElement> {
  const light = (): void => useEditor.setState({ lit: tiles });
  const dim = (): void => useEditor.setState({ lit: undefined });
  return {
    onPointerEnter: light,
    onFocus: light,
    onBlur: dim,
    // A finger leaves as soon as it lifts, before its owner has looked at the map.
    onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && dim(),
  };
}

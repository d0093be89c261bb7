import { useRef, type ComponentProps } from 'react';

const SWIPE_PIXELS = 50;

/** Handlers for an element that a finger turns like a page: a swipe to the left gives 1. */
export function useSwipe(turn: (by: 1 | -1) => void): ComponentProps<'div'> {
  const from = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ pointerType, clientX: x, clientY: y }) {
      from.current = pointerType === 'mouse' ? undefined : { x, y };
    },
    onPointerUp({ clientX, clientY }) {
      if (!from.current) return;
      const [across, down] = [clientX - from.current.x, clientY - from.current.y];
      if (Math.abs(across) > Math.max(SWIPE_PIXELS, Math.abs(down))) turn(across < 0 ? 1 : -1);
    },
  };
}

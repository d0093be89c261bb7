import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import type { Camera } from '../../canvas/camera';
import { middleOfTile, type Point } from '../../engine/point';
import {
  cancelDrag,
  cursorAt,
  follow,
  pressEnter,
  usePointer,
  type Cursor,
  type MapTool,
} from '../../state/map/pointer';
import { useCommands, type UiCommand } from '../ui/commands';

const ZOOM_STEP = 1.3;
const STRIDE = 5;
/** As on screen, where y runs down. */
const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

export function focusMap(): void {
  document.querySelector<HTMLElement>('[role=application]')?.focus();
}

export function zoomCommands(
  camera: Camera,
  fitLabel: string,
): [fit: UiCommand, ...zoom: UiCommand[]] {
  return [
    { label: fitLabel, icon: Maximize, keys: ['0'], run: () => camera.fit() },
    { label: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: () => camera.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', icon: ZoomOut, keys: ['-'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
  ];
}

/** The cursor after a move of so many tiles. It starts in the middle of the view, and stays on the map. */
function stepped(camera: Camera, by: Point): Cursor {
  const from = usePointer.getState().cursor ?? camera.centre();
  const to = middleOfTile({ x: Math.floor(from.x) + by.x, y: Math.floor(from.y) + by.y });
  return { ...cursorAt(camera.within(to, 0.5), camera.tileSize), byKey: true };
}

/** The keys that stand in for the pointer. */
export function useMapKeys(camera: Camera | undefined, tool: MapTool): void {
  const step = (arrow: string, tiles: number): void => {
    if (!camera) return;
    const by = { x: ARROWS[arrow]!.x * tiles, y: ARROWS[arrow]!.y * tiles * camera.ySign };
    focusMap();
    if (tiles === 1 && !usePointer.getState().drag && tool.nudge?.(by)) return;
    const cursor = stepped(camera, by);
    follow(tool, 'hover', cursor);
    camera.reveal(cursor.exact);
  };
  const act = (shift: boolean): void => {
    const { cursor } = usePointer.getState();
    if (cursor) pressEnter(tool, { ...cursor, shift, touch: false });
    else if (camera) follow(tool, 'hover', stepped(camera, { x: 0, y: 0 }));
  };
  const arrows = Object.keys(ARROWS);
  useCommands('On the map', [
    { label: 'Move the cursor, or what is selected', keys: arrows, run: (key) => step(key!, 1) },
    {
      label: `Move the cursor ${STRIDE} tiles`,
      keys: arrows.map((arrow) => `shift+${arrow}`),
      run: (key) => step(key!.replace('shift+', ''), STRIDE),
    },
    { label: 'Use the tool at the cursor', keys: ['enter'], run: () => act(false) },
    { label: 'The same, with Shift held', keys: ['shift+enter'], run: () => act(true) },
    {
      label: 'Cancel, or stop using the tool',
      keys: ['escape'],
      run: () => (usePointer.getState().drag ? cancelDrag() : tool.escape()),
    },
  ]);
}

import {
  BrickWall,
  Eraser,
  Hammer,
  Maximize,
  MousePointer2,
  Pipette,
  ZoomIn,
  ZoomOut,
} from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Camera } from '../../../canvas/camera';
import { findType } from '../../../engine/city/buildings';
import { paletteOf } from '../../../engine/city/palette';
import {
  cancel,
  chooseTool,
  commit,
  pressAt,
  release,
  select,
  usePlanEditor,
} from '../../../state/plan/editor';
import { chooseType, moveCursor, nudge } from '../../../state/plan/selection';
import { buildingAt, type PlanTool } from '../../../state/plan/tools';
import { useCommands, type Command } from '../../ui/commands';
import { focusMap } from '../focus-map';
import { usePlanAnalysis, type PlanAnalysis } from '../analysis';

const ZOOM_STEP = 1.3;
const STRIDE = 5;
const ARROWS: Record<string, readonly [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};

export function useToolCommands(): Command[] {
  const analysis = usePlanAnalysis();
  const { rules, plan, readOnly } = analysis;
  const tool = usePlanEditor((editor) => editor.tool);
  const lastBuildTool = useRef<PlanTool>(undefined);
  useEffect(() => {
    if (tool.name === 'build') lastBuildTool.current = tool;
  }, [tool]);
  const wall = rules.buildings.find(({ role }) => role === 'wall');

  const build = (): void => {
    const open = paletteOf(rules, plan).filter(
      ({ locked, full, type }) => !locked && !full && type !== wall,
    );
    const held =
      tool.name === 'build' ? open.findIndex(({ type }) => type.id === tool.held[0]!.type) : -1;
    const next = open[(held + 1) % open.length]?.type ?? rules.buildings[0];
    if (tool.name !== 'build' && lastBuildTool.current) chooseTool(lastBuildTool.current);
    else if (next) chooseType(analysis, next);
    // On a phone, the palette is out of sight.
    usePlanEditor.setState({ sheet: 'left' });
  };
  const drawWalls = (): void => {
    if (tool.name !== 'wall') return chooseType(analysis, wall!);
    usePlanEditor.setState({
      tool: { ...tool, shape: tool.shape === 'line' ? 'rectangle' : 'line' },
    });
  };
  const pick = (): void => {
    const type = findType(rules, buildingAt(analysis, usePlanEditor.getState().cursor)?.type ?? '');
    if (type) chooseType(analysis, type);
  };

  const enabled = !readOnly;
  const tools: Command[] = [
    {
      label: 'Select',
      icon: MousePointer2,
      keys: ['v'],
      active: tool.name === 'select',
      run: () => select([]),
    },
    {
      label: 'Build',
      icon: Hammer,
      keys: ['b'],
      active: tool.name === 'build',
      enabled,
      run: build,
    },
    {
      label: 'Wall',
      icon: BrickWall,
      keys: ['w'],
      active: tool.name === 'wall',
      enabled: enabled && Boolean(wall),
      run: drawWalls,
    },
    {
      label: 'Erase',
      icon: Eraser,
      keys: ['e'],
      active: tool.name === 'erase',
      enabled,
      run: () => chooseTool({ name: 'erase' }),
    },
  ];
  useCommands('Tools', [
    ...tools,
    {
      label: 'Pick the building under the pointer',
      icon: Pipette,
      keys: ['q'],
      enabled,
      run: pick,
    },
  ]);
  return tools;
}

/** Enter is a click. A wall or a box needs two: one for each end. */
function act(analysis: PlanAnalysis, adds: boolean): void {
  const { drag, cursor = { x: 0, z: 0 } } = usePlanEditor.getState();
  if (drag) return release(analysis);
  pressAt(analysis, cursor, adds);
  const begun = usePlanEditor.getState().drag?.name;
  const hasTwoEnds = begun === 'drawing' || (begun === 'boxing' && !buildingAt(analysis, cursor));
  if (!hasTwoEnds) release(analysis);
}

/** The keys that stand in for the pointer. Gives back the camera's commands. */
export function useMapCommands(camera: Camera): Command[] {
  const analysis = usePlanAnalysis();
  const refused = usePlanEditor((editor) => editor.refused);
  const [fix] = refused?.fixes ?? [];
  const step = (arrow: string, tiles: number): void => {
    const [dx, dz] = ARROWS[arrow]!;
    focusMap();
    const { selection, drag } = usePlanEditor.getState();
    const nudges = tiles === 1 && selection.length > 0 && !drag && !analysis.readOnly;
    if (nudges) return nudge(analysis, dx, dz);
    moveCursor(analysis, dx * tiles, dz * tiles);
    const { x, z } = usePlanEditor.getState().cursor!;
    camera.reveal({ x: x + 0.5, y: z + 0.5 });
  };
  const view: Command[] = [
    { label: 'Fit the city', icon: Maximize, keys: ['0'], run: () => camera.fit() },
    { label: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: () => camera.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', icon: ZoomOut, keys: ['-'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
  ];
  useCommands('On the map', [
    {
      label: 'Move the cursor, or nudge the selection',
      keys: Object.keys(ARROWS),
      run: (key) => step(key!, 1),
    },
    {
      label: `Move the cursor ${STRIDE} tiles`,
      keys: Object.keys(ARROWS).map((arrow) => `shift+${arrow}`),
      run: (key) => step(key!.replace('shift+', ''), STRIDE),
    },
    { label: 'Use the tool at the cursor', keys: ['enter'], run: () => act(analysis, false) },
    { label: 'Add to the selection', keys: ['shift+enter'], run: () => act(analysis, true) },
    { label: 'Cancel', keys: ['escape'], run: cancel },
    {
      label: "Take a refusal's fix",
      keys: ['f'],
      enabled: Boolean(fix),
      run: () => commit(analysis, fix!),
    },
    {
      label: 'Place anyway',
      keys: ['p'],
      enabled: Boolean(refused),
      run: () => commit(analysis, refused!),
    },
    {
      label: 'Drag to pan (or use the right button)',
      keys: ['space'],
      native: true,
      run: () => {},
    },
    ...view,
  ]);
  return view;
}

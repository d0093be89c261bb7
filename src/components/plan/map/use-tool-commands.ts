import { BrickWall, Eraser, Hammer, MousePointer2, Pipette } from 'lucide-react';
import { useEffect, useRef } from 'react';
import type { Camera } from '../../../canvas/camera';
import { findType } from '../../../engine/city/buildings';
import { paletteOf } from '../../../engine/city/palette';
import { chooseTool, commit, usePlanEditor } from '../../../state/plan/editor';
import { usePointer } from '../../../state/map/pointer';
import { chooseType } from '../../../state/plan/selection';
import { buildingAt, tileUnder, type PlanTool } from '../../../state/plan/tools';
import { DRAW_COMMAND } from '../../map/MapEditor';
import { zoomCommands } from '../../map/use-map-keys';
import { useCommands, type UiCommand } from '../../ui/commands';
import { usePlanAnalysis } from '../analysis';

export function usePlanToolCommands(): UiCommand[] {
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
    const { cursor } = usePointer.getState();
    const type = findType(rules, buildingAt(analysis, cursor && tileUnder(cursor))?.type ?? '');
    if (type) chooseType(analysis, type);
  };

  const enabled = !readOnly;
  const tools: UiCommand[] = [
    {
      label: 'Select',
      icon: MousePointer2,
      keys: ['v'],
      active: tool.name === 'select',
      run: () => chooseTool({ name: 'select' }),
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
    { ...DRAW_COMMAND, enabled },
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

/** Registers the keys for the camera and for a refusal. Returns the camera's commands. */
export function useMapCommands(camera: Camera): UiCommand[] {
  const analysis = usePlanAnalysis();
  const refused = usePlanEditor((editor) => editor.refused);
  const [fix] = refused?.fixes ?? [];
  const view = zoomCommands(camera, 'Fit the city');
  useCommands('View, and a building that does not fit', [
    {
      label: 'Take the first fix on offer',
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

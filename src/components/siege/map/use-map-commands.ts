import {
  Bot,
  BrickWall,
  Flame,
  Focus,
  Hourglass,
  Maximize,
  MousePointer2,
  Shield,
  Sword,
  Zap,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react';
import { frameAround, frontFrame } from '../../../art/siege/framing';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import { clamp } from '../../../engine/numbers';
import {
  MAP_SIZE,
  nearestTileOf,
  pointOf,
  tileOf,
  type Point,
} from '../../../engine/siege/map/tiles';
import { markersFor } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import {
  pickTool,
  useCommanded,
  useSiegeEditor,
  type SiegeTool,
} from '../../../state/siege/editor';
import { useStatus } from '../../../state/siege/use-source';
import { useCommands, type Command } from '../../ui/commands';

const ZOOM_STEP = 1.4;
const STRIDE = 8;
const FIGHT_MARGIN = 22;
const ARROWS: Record<string, Point> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: 1 },
  arrowdown: { x: 0, y: -1 },
};

export function useToolCommands(source: SiegeSource): Command[] {
  const tool = useSiegeEditor((editor) => editor.tool);
  const { alliance, group } = useCommanded(source);
  const { groups } = useStatus(source, 'alliances')[alliance]!;
  const pick = (name: SiegeTool, label: string, icon: LucideIcon): Command => ({
    label,
    icon,
    keys: [name[0]!],
    active: tool === name,
    run: () => pickTool(name),
  });
  const orders = [
    pick('attack', 'Attack', Sword),
    pick('defend', 'Defend', Shield),
    pick('wait', 'Wait', Hourglass),
  ];
  const tools = [
    pick('look', 'Look', MousePointer2),
    ...(source.order ? orders : []),
    pick('teleport', 'Teleport', Zap),
  ];
  useCommands('Orders', [
    ...tools,
    {
      label: 'Choose a group',
      keys: groups.map((_, slot) => String(slot + 1)),
      run: (key) => useSiegeEditor.setState({ group: Number(key) }),
    },
    {
      label: 'Hand the group back to the built-in commander',
      icon: Bot,
      keys: ['b'],
      enabled: Boolean(source.order),
      run: () => source.order?.(alliance, { action: 'release', group }),
    },
  ]);
  return tools;
}

export function useViewCommands(
  source: SiegeSource,
  scene: SiegeScene,
): { buttons: Command[]; zoom: Command[] } {
  const { camera } = scene.stage;
  const { alliance } = useCommanded(source);
  const showsJumps = useSiegeEditor((editor) => editor.showsJumps);
  const showsDeaths = useSiegeEditor((editor) => editor.showsDeaths);
  const hasReport = useStatus(source, 'report') !== undefined;
  const frameFight = (): void => {
    const markers = markersFor(source.frame.value, alliance);
    const { field } = source.status.value;
    scene.frame(markers.length > 0 ? frameAround(markers, FIGHT_MARGIN) : frontFrame(field));
  };
  const buttons: Command[] = [
    {
      label: 'Where walls can be jumped',
      icon: BrickWall,
      keys: ['j'],
      active: showsJumps,
      run: () => useSiegeEditor.setState({ showsJumps: !showsJumps }),
    },
    {
      label: 'Heat map of deaths',
      icon: Flame,
      keys: ['h'],
      active: showsDeaths,
      enabled: hasReport,
      run: () => useSiegeEditor.setState({ showsDeaths: !showsDeaths }),
    },
    { label: 'Go to the fight', icon: Focus, keys: ['f'], run: frameFight },
    { label: 'Fit the whole map', icon: Maximize, keys: ['0'], run: () => camera.fit() },
  ];
  const zoom: Command[] = [
    { label: 'Zoom in', icon: ZoomIn, keys: ['+', '='], run: () => camera.zoomBy(ZOOM_STEP) },
    { label: 'Zoom out', icon: ZoomOut, keys: ['-'], run: () => camera.zoomBy(1 / ZOOM_STEP) },
  ];
  useCommands('View', [...buttons, ...zoom]);
  return { buttons, zoom };
}

/** The keys that stand in for the pointer. The cursor starts in the middle of the view. */
export function useCursorCommands(
  source: SiegeSource,
  { stage: { camera } }: SiegeScene,
  act: (tile: Point) => void,
): void {
  const hasCursor = useSiegeEditor(({ cursor }) => cursor !== undefined);
  const move = (key = ''): void => {
    const { screenWidth, screenHeight } = camera.viewport;
    const middle = camera.toMap({ x: screenWidth / 2, y: screenHeight / 2 });
    const from = useSiegeEditor.getState().cursor ?? middle;
    const arrow = ARROWS[key.replace('shift+', '')]!;
    const tiles = key.startsWith('shift+') ? STRIDE : 1;
    const step = (axis: keyof Point): number =>
      clamp(Math.floor(from[axis]) + arrow[axis] * tiles, 0, MAP_SIZE - 1);
    const wanted = tileOf({ x: step('x'), y: step('y') });
    const cursor = pointOf(nearestTileOf(source.status.value.field.bounds, wanted));
    useSiegeEditor.setState({ cursor });
    camera.reveal({ x: cursor.x + 0.5, y: cursor.y + 0.5 });
  };
  const arrows = Object.keys(ARROWS);
  useCommands('On the map', [
    { label: 'Move the cursor', keys: arrows, run: move },
    { label: `Move it ${STRIDE} tiles`, keys: arrows.map((arrow) => `shift+${arrow}`), run: move },
    {
      label: 'Use the tool at the cursor',
      keys: ['enter'],
      enabled: hasCursor,
      run: () => act(useSiegeEditor.getState().cursor!),
    },
    { label: 'Put the tool down', keys: ['escape'], run: () => pickTool('look') },
  ]);
}

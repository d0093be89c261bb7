import { Bot, BrickWall, Flame, Focus } from 'lucide-react';
import { frameAround, frontFrame } from '../../../art/siege/framing';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import { markersFor } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { pickTool, useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { type SiegeTool, SIEGE_TOOLS } from '../../../state/siege/tools';
import { useStatus } from '../../../state/siege/use-source';
import { DRAW_COMMAND } from '../../map/MapEditor';
import { zoomCommands } from '../../map/use-map-keys';
import { useCommands, type Command } from '../../ui/commands';

const FIGHT_MARGIN = 22;

export function useSiegeToolCommands(source: SiegeSource, canDraw: boolean): Command[] {
  const tool = useSiegeEditor((editor) => editor.tool);
  const { alliance, group } = useCommanded(source);
  const { groups } = useStatus(source, 'alliances')[alliance]!;
  const field = useStatus(source, 'field');
  const tools = (Object.keys(SIEGE_TOOLS) as SiegeTool[]).flatMap((name): Command[] => {
    const { button, needs, suits } = SIEGE_TOOLS[name];
    if (!button || (needs && !source[needs]) || suits?.(field) === false) return [];
    return [{ ...button, keys: [button.key], active: tool === name, run: () => pickTool(name) }];
  });
  if (canDraw) tools.push(DRAW_COMMAND);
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
  const [fit, ...zoom] = zoomCommands(camera, 'Fit the whole map');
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
    fit,
  ];
  useCommands('View', [...buttons, ...zoom]);
  return { buttons, zoom };
}

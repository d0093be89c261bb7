import { Bot, BrickWall, Flame, Focus, Map as MapIcon, Video } from 'lucide-react';
import { closeUpOn, frameAround, frontFrame } from '../../../art/siege/framing';
import type { SiegeScene } from '../../../canvas/siege/siege-scene';
import { fightsIn } from '../../../feed/fights';
import { markersFor } from '../../../feed/readings';
import type { SiegeSource } from '../../../feed/source';
import { pickTool, showOnMap, useCommanded, useSiegeEditor } from '../../../state/siege/editor';
import { type SiegeTool, SIEGE_TOOLS } from '../../../state/siege/tools';
import { useStatus } from '../../../state/siege/use-source';
import { DRAW_COMMAND } from '../../map/MapEditor';
import { zoomCommands } from '../../map/use-map-keys';
import { useCommands, type UiCommand } from '../../ui/commands';

const FIGHT_MARGIN = 22;

export function useSiegeToolCommands(source: SiegeSource, canDraw: boolean): UiCommand[] {
  const tool = useSiegeEditor((editor) => editor.tool);
  const { alliance, group } = useCommanded(source);
  const { groups } = useStatus(source, 'alliances')[alliance]!;
  const field = useStatus(source, 'field');
  const tools = (Object.keys(SIEGE_TOOLS) as SiegeTool[]).flatMap((name): UiCommand[] => {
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

function useToggle(
  name: 'showsJumps' | 'showsDeaths' | 'showsOverview' | 'followsFight',
): Pick<UiCommand, 'active' | 'run'> {
  const active = useSiegeEditor((editor) => editor[name]);
  return { active, run: () => useSiegeEditor.setState({ [name]: !active }) };
}

export function useViewCommands(
  source: SiegeSource,
  scene: SiegeScene,
): { buttons: UiCommand[]; menuOnly: UiCommand[] } {
  const { camera } = scene.stage;
  const { alliance } = useCommanded(source);
  const jumps = useToggle('showsJumps');
  const deaths = useToggle('showsDeaths');
  const overview = useToggle('showsOverview');
  const following = useToggle('followsFight');
  const hasReport = useStatus(source, 'report') !== undefined;
  const frameFight = (): void => {
    const markers = markersFor(source.frame.value, alliance);
    const { field } = source.status.value;
    const [fight] = fightsIn(source.frame.value);
    if (fight) showOnMap(closeUpOn(fight));
    else showOnMap(markers.length > 0 ? frameAround(markers, FIGHT_MARGIN) : frontFrame(field));
  };
  const [fit, ...zoom] = zoomCommands(camera, 'Fit the whole map');
  const buttons: UiCommand[] = [
    { label: 'Where walls can be jumped', icon: BrickWall, keys: ['j'], ...jumps },
    { label: 'Heat map of deaths', icon: Flame, keys: ['h'], enabled: hasReport, ...deaths },
    { label: 'Go to the fight', icon: Focus, keys: ['f'], run: frameFight },
    { label: 'Follow the fight', icon: Video, keys: ['g'], ...following },
    {
      ...fit,
      run(key) {
        useSiegeEditor.setState({ followsFight: false });
        fit.run(key);
      },
    },
  ];
  const menuOnly = [{ label: 'Overview map', icon: MapIcon, keys: ['m'], ...overview }, ...zoom];
  useCommands('View', [...buttons, ...menuOnly]);
  return { buttons, menuOnly };
}

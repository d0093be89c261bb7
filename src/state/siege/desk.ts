import { create } from 'zustand';
import type { Point, Rect } from '../../engine/siege/map/tiles';
import type { OrderKind } from '../../engine/siege/model/command';
import type { TeleportSkill } from '../../engine/siege/teleport';
import type { SiegeSource } from '../../feed/source';
import { useStatus } from './use-source';

/** `start` places something, such as a group's start, with one click. */
export type Tool = OrderKind | 'look' | 'teleport' | 'start';

/** What the user has in hand at a siege, from any source. None of it is saved or undone. */
export interface Desk {
  /** Whom they command. */
  alliance: number;
  group: number;
  tool: Tool;
  skill: TeleportSkill;
  showsJumps: boolean;
  showsDeaths: boolean;
  cursor?: Point;
  /** Where the teleport tool is pinned. Without one it follows the cursor. */
  origin?: Point;
  /** What the open editor does with the click of the `start` tool. */
  onPlace?: (tile: Point) => void;
  /** What the map is asked to show next. */
  framed?: Rect;
}

export const useDesk = create<Desk>(() => ({
  alliance: 1,
  group: 1,
  tool: 'attack',
  skill: 'teleport',
  showsJumps: false,
  showsDeaths: false,
}));

export function pickTool(tool: Tool): void {
  useDesk.setState({ tool, origin: undefined });
}

export function takeCommand(alliance: number): void {
  useDesk.setState({ alliance, group: 1 });
}

/** The alliance in hand, brought within those that there are. */
export function useOurs({ alliances }: { alliances: unknown[] }): number {
  return useDesk((desk) => Math.min(desk.alliance, alliances.length - 1));
}

/** The alliance and group in hand, brought within what the source has. */
export function useCommanded(source: SiegeSource): Pick<Desk, 'alliance' | 'group'> {
  const alliances = useStatus(source, 'alliances');
  const alliance = useOurs({ alliances });
  const groups = Math.max(alliances[alliance]!.groups.length, 1);
  return { alliance, group: useDesk((desk) => Math.min(desk.group, groups)) };
}

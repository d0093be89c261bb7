import { create } from 'zustand';
import type { Point, Rect } from '../../engine/siege/map/tiles';
import type { OrderKind } from '../../engine/siege/model/command';
import type { TeleportSkill } from '../../engine/siege/teleport';
import type { SiegeSource } from '../../feed/source';
import { useStatus } from './use-source';

/** `start` places something, such as a group's start, with one click. */
export type SiegeTool = OrderKind | 'look' | 'teleport' | 'start';

/** The state of the siege map's editor, for any source. None of it is saved or undone. */
export interface SiegeEditor {
  /** Whom they command. */
  alliance: number;
  group: number;
  tool: SiegeTool;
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

export const useSiegeEditor = create<SiegeEditor>(() => ({
  alliance: 1,
  group: 1,
  tool: 'attack',
  skill: 'teleport',
  showsJumps: false,
  showsDeaths: false,
}));

export function pickTool(tool: SiegeTool): void {
  useSiegeEditor.setState({ tool, origin: undefined });
}

export function takeCommand(alliance: number): void {
  useSiegeEditor.setState({ alliance, group: 1 });
}

/** The commanded alliance, clamped to those that exist. */
export function useOurs({ alliances }: { alliances: unknown[] }): number {
  return useSiegeEditor((editor) => Math.min(editor.alliance, alliances.length - 1));
}

/** The commanded alliance and group, clamped to those that the source has. */
export function useCommanded(source: SiegeSource): Pick<SiegeEditor, 'alliance' | 'group'> {
  const alliances = useStatus(source, 'alliances');
  const alliance = useOurs({ alliances });
  const groups = Math.max(alliances[alliance]!.groups.length, 1);
  return { alliance, group: useSiegeEditor((editor) => Math.min(editor.group, groups)) };
}

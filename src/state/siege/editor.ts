import { create } from 'zustand';
import type { Point, Rect } from '../../engine/siege/map/tiles';
import type { PhaseAddress } from '../../engine/siege/phases/edits';
import type { SiegeSource } from '../../feed/source';
import { closeDrawingTools } from '../drawing/editor';
import { cancelDrag } from '../map/pointer';
import type { SiegeBoard, SiegeTool } from './tools';
import { useStatus } from './use-source';

/** The state of the siege map's editor, for any source. None of it is saved or undone. */
export interface SiegeEditor extends Omit<SiegeBoard, 'data' | 'field' | 'part'> {
  /** Whom they command. */
  alliance: number;
  tool: SiegeTool;
  /** While one is open, orders and drawing go into it. */
  phase?: PhaseAddress;
  showsJumps: boolean;
  showsDeaths: boolean;
  showsOverview: boolean;
  followsFight: boolean;
  /** The last tile that was clicked with the `pick` tool, for the panel that asked. */
  picked?: Point;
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
  showsOverview: true,
  followsFight: false,
}));

export function pickTool(tool: SiegeTool): void {
  cancelDrag();
  closeDrawingTools();
  useSiegeEditor.setState({ tool, origin: undefined });
}

export function showOnMap(framed: Rect): void {
  useSiegeEditor.setState({ framed, followsFight: false });
}

export function takeCommand(alliance: number): void {
  useSiegeEditor.setState({ alliance, group: 1, phase: undefined });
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

import type { Drawing } from '../../engine/drawing/drawing';
import { describePhase } from '../../engine/siege/phases/edits';
import { partFor } from '../../engine/siege/script-lines';
import { defenderIn } from '../../feed/readings';
import { NO_SHAPES, useDrawingEditor, type DrawingSlot } from '../../state/drawing/editor';
import { useOurs } from '../../state/siege/editor';
import { useOpenPhase, usePhases } from '../../state/siege/phases';
import { editAlliance, scenarios } from '../../state/siege/scenarios';
import { useFrameOf } from '../../state/siege/use-source';
import type { PanelProps } from './panel-props';

/** The open phase's drawing. With none open it is the alliance's own, and the present phase's shows with it. */
export function useDrawingSlot({ source, scenario }: PanelProps): DrawingSlot {
  const ours = useOurs(scenario);
  const alliance = scenario.alliances[ours]!;
  const open = useOpenPhase(alliance);
  const part = partFor(ours, useFrameOf(source, defenderIn) ?? 0);
  const { phases, present } = usePhases(source, alliance, ours, part);
  // The present phase's drawing is hidden while the tools are open, since they cannot edit it.
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const draw = (shapes: Drawing): void => {
    const drawing = shapes.length > 0 ? shapes : undefined;
    editAlliance(ours, (draft) =>
      open ? describePhase(draft, open, { drawing }) : (draft.drawing = drawing),
    );
  };
  return {
    shapes: (open ?? alliance).drawing ?? NO_SHAPES,
    beneath: open ? alliance.drawing : isDrawing ? undefined : phases[present]?.drawing,
    onChange: scenarios.session?.origin === 'shared' ? undefined : draw,
  };
}

import { FlipHorizontal2, FlipVertical2, RotateCcw, RotateCw, type LucideIcon } from 'lucide-react';
import { turnedInPlace, type Turn } from '../../../engine/city/turn';
import { isSame } from '../../../engine/same';
import { useDrawingEditor } from '../../../state/drawing/editor';
import { usePlanEditor } from '../../../state/plan/editor';
import { turn } from '../../../state/plan/turning';
import { useCommands, type UiCommand } from '../../ui/commands';
import { usePlanAnalysis } from '../analysis';

export type TurnCommands = Record<Turn, UiCommand>;

export function useTurnCommands(): TurnCommands {
  const analysis = usePlanAnalysis();
  const { rules, plan, readOnly } = analysis;
  const subjects = usePlanEditor(({ tool, selection }) =>
    tool.name === 'build' ? tool.held : selection,
  );
  const isDrawing = useDrawingEditor(({ isOpen }) => isOpen);
  const canTurn = (how: Turn): boolean => {
    if (subjects.length === 0) return plan.buildings.length > 0 || plan.drawing !== undefined;
    return subjects.length > 1 || !isSame(turnedInPlace(rules, subjects, how), subjects);
  };
  const command = (how: Turn, label: string, icon: LucideIcon, key: string): UiCommand => ({
    label,
    icon,
    // The drawing tools have keys of their own, and one that is missed must not turn the city.
    keys: isDrawing ? undefined : [key],
    enabled: !readOnly && canTurn(how),
    run: () => turn(analysis, how),
  });

  const what = subjects.length === 0 ? ' the city' : '';
  const commands: TurnCommands = {
    clockwise: command('clockwise', `Turn${what} right`, RotateCw, 'r'),
    anticlockwise: command('anticlockwise', `Turn${what} left`, RotateCcw, 'shift+r'),
    'left-right': command('left-right', `Mirror${what} left to right`, FlipVertical2, 'm'),
    'top-bottom': command('top-bottom', `Mirror${what} top to bottom`, FlipHorizontal2, 'shift+m'),
  };
  useCommands('Turning the selection, or else the city', Object.values(commands));
  return commands;
}

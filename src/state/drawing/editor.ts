import { create } from 'zustand';
import {
  drawingSchema,
  movedBy,
  type Drawing,
  type DrawingColour,
  type DrawingShape,
  type TextShape,
} from '../../engine/drawing/drawing';
import { cancelDrag, type MapTool } from '../map/pointer';
import { toast } from '../toasts';
import {
  drawingIntentOf,
  grabbedShape,
  replaced,
  type DrawingBoard,
  type DrawingIntent,
  type DrawingTool,
} from './tools';

/** The shapes on a map, wherever they are kept. */
export interface DrawingSlot {
  shapes: Drawing;
  /** Shown under them, and out of the tools' reach. */
  beneath?: Drawing;
  /** Each call is one undo. Without it, the drawing is only shown. */
  onChange?: (shapes: Drawing) => void;
}

/** None of it is saved or undone. */
interface DrawingEditor extends Omit<DrawingIntent, 'shapes'> {
  /** While set, the drawing tools stand in for the map's own. */
  isOpen: boolean;
  tool: DrawingTool;
  colour: DrawingColour;
}

export const NO_SHAPES: Drawing = [];
const AT_REST = { selected: undefined, typing: undefined };

export const useDrawingEditor = create<DrawingEditor>(() => ({
  isOpen: false,
  tool: 'arrow',
  colour: 'gold',
}));
const { getState, setState } = useDrawingEditor;

export function openDrawingTools(tool = getState().tool): void {
  cancelDrag();
  setState({ ...AT_REST, isOpen: true, tool });
}

export function closeDrawingTools(): void {
  if (getState().isOpen) cancelDrag();
  setState({ ...AT_REST, isOpen: false });
}

/** An undo may have taken the selected shape away. */
export function selectedIn(shapes: Drawing, { selected } = getState()): DrawingShape | undefined {
  return selected && shapes.includes(selected) ? selected : undefined;
}

function carryOut(slot: DrawingSlot, { shapes, selected, typing }: DrawingIntent): void {
  const [fault] = (shapes !== slot.shapes && drawingSchema.safeParse(shapes).error?.issues) || [];
  // Refused before the editor changes, so that typed text stays.
  if (fault)
    return toast(`A drawing ${fault.path.length > 0 ? 'cannot reach that far' : fault.message}.`);
  setState({ selected, typing });
  if (shapes !== slot.shapes) slot.onChange?.(shapes);
}

/** The active drawing tool. */
export function drawingTool(slot: DrawingSlot, shapeAt: DrawingBoard['shapeAt']): MapTool {
  const { shapes } = slot;
  const board = (): DrawingBoard => ({
    ...getState(),
    shapes,
    shapeAt,
    selected: selectedIn(shapes),
  });
  return {
    isFreehand: true,
    press(cursor) {
      const { tool } = getState();
      if (tool === 'move') return grabbedShape(board(), cursor) ? 'click' : 'pan';
      if (tool === 'text' || tool === 'note') return 'pan';
      return tool === 'erase' ? 'click' : 'span';
    },
    release({ drag }) {
      // Text that is too long stays open, to be shortened.
      if (!getState().typing) carryOut(slot, drawingIntentOf(board(), getState().tool, drag));
    },
    escape: () => (selectedIn(shapes) ? setState(AT_REST) : closeDrawingTools()),
    nudge(by) {
      const selected = selectedIn(shapes);
      if (selected) carryOut(slot, replaced(shapes, selected, movedBy(selected, by)));
      return selected !== undefined;
    },
  };
}

/** For new shapes, and for the selected one. */
export function chooseColour(slot: DrawingSlot, colour: DrawingColour): void {
  setState({ colour });
  const selected = selectedIn(slot.shapes);
  if (selected && selected.colour !== colour) {
    carryOut(slot, replaced(slot.shapes, selected, { ...selected, colour }));
  }
}

export function selectNextShape({ shapes }: DrawingSlot): void {
  const at = shapes.indexOf(getState().selected!);
  setState({ selected: shapes[(at + 1) % shapes.length] });
}

export function removeShape(slot: DrawingSlot, gone: DrawingShape): void {
  carryOut(slot, { shapes: slot.shapes.filter((shape) => shape !== gone) });
}

/** Ends the typing. A shape that is left without text goes. */
export function enterText(slot: DrawingSlot, shape: TextShape, typed: string): void {
  const { shapes } = slot;
  const text = typed.trim();
  if (text === shape.text) setState({ typing: undefined });
  else if (text === '') removeShape(slot, shape);
  else if (shapes.includes(shape))
    carryOut(slot, { shapes: replaced(shapes, shape, { ...shape, text }).shapes });
  else carryOut(slot, { shapes: [...shapes, { ...shape, text }] });
}

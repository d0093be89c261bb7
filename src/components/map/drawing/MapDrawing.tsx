import { memo, useMemo, useState, type ReactNode } from 'react';
import type { Stage } from '../../../canvas/stage';
import { describeShape, type Drawing } from '../../../engine/drawing/drawing';
import type { Point } from '../../../engine/point';
import {
  NO_SHAPES,
  selectedIn,
  useDrawingEditor,
  type DrawingSlot,
} from '../../../state/drawing/editor';
import { drawingIntentOf, type DrawingBoard } from '../../../state/drawing/tools';
import { usePointer } from '../../../state/map/pointer';
import { Pin } from '../StageView';
import styles from './Drawing.module.css';
import { DrawingLayer } from './DrawingLayer';
import { TextEditor } from './TextEditor';

interface MapDrawingProps {
  stage: Stage;
  slot: DrawingSlot;
  shapeAt: DrawingBoard['shapeAt'];
  placeOf: (tile: Point) => string;
}

/** The drawing as it would be if the drag were released now, and the same in words. */
export function MapDrawing({ stage, slot, shapeAt, placeOf }: MapDrawingProps): ReactNode {
  const editor = useDrawingEditor();
  const { isOpen, tool, colour, typing } = editor;
  const drag = usePointer((pointer) => (isOpen ? pointer.drag : undefined));
  const selected = selectedIn(slot.shapes, editor);
  const shown = useMemo(() => {
    const { shapes } = slot;
    if (typing) return { shapes: shapes.filter((shape) => shape !== typing) };
    const board = { shapes, colour, selected, shapeAt };
    return drag ? drawingIntentOf(board, tool, drag) : board;
  }, [slot, typing, colour, selected, shapeAt, tool, drag]);
  const { beneath = NO_SHAPES } = slot;
  const all = useMemo(() => [...beneath, ...slot.shapes], [beneath, slot.shapes]);
  // What a drag changes has a layer of its own, so that each move paints one shape and not all.
  const kept = new Set(slot.shapes);
  const dragged = useSameShapes(shown.shapes.filter((shape) => !kept.has(shape)));
  const resting = useSameShapes([...beneath, ...shown.shapes.filter((shape) => kept.has(shape))]);

  return (
    <>
      <DrawingLayer stage={stage} shapes={resting} />
      {isOpen && <DrawingLayer stage={stage} shapes={dragged} selected={shown.selected} />}
      {isOpen && <KeyCursor placeOf={placeOf} />}
      {typing && <TextEditor slot={slot} shape={typing} />}
      <ShapeList shapes={all} placeOf={placeOf} />
      <output className="visually-hidden">
        {selected && `Selected: ${describeShape(selected, placeOf)}`}
      </output>
    </>
  );
}

/** The same list for as long as it holds the same shapes. */
function useSameShapes(shapes: Drawing): Drawing {
  const [last, setLast] = useState(shapes);
  if (last.length === shapes.length && last.every((shape, at) => shape === shapes[at])) return last;
  setLast(shapes);
  return shapes;
}

const ShapeList = memo(function ShapeList(
  props: { shapes: Drawing } & Pick<MapDrawingProps, 'placeOf'>,
): ReactNode {
  return (
    <ul className="visually-hidden" aria-label="Drawing">
      {props.shapes.map((shape, index) => (
        <li key={index}>{describeShape(shape, props.placeOf)}</li>
      ))}
    </ul>
  );
});

/** Shows and says where the arrow keys have put the cursor. */
function KeyCursor({ placeOf }: Pick<MapDrawingProps, 'placeOf'>): ReactNode {
  const cursor = usePointer((pointer) => (pointer.cursor?.byKey ? pointer.cursor : undefined));
  return (
    <div aria-live="polite">
      {cursor && (
        <Pin at={cursor.exact} className={styles.cursor}>
          <span className="visually-hidden">{placeOf(cursor)}</span>
        </Pin>
      )}
    </div>
  );
}

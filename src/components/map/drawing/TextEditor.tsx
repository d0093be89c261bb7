import { useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { LABEL_STYLES } from '../../../art/drawing/label';
import { DRAWING_INKS } from '../../../art/drawing/inks';
import { pointsOf, textProblem, type TextShape } from '../../../engine/drawing/drawing';
import { enterText, useDrawingEditor, type DrawingSlot } from '../../../state/drawing/editor';
import { Pin } from '../StageView';
import { focusMap } from '../use-map-keys';
import styles from './Drawing.module.css';

/** Types a shape's text in its place on the map. Enter or leaving keeps it, and Escape does not. */
export function TextEditor({ slot, shape }: { slot: DrawingSlot; shape: TextShape }): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState(shape.text);
  const problem = text.trim() && textProblem(text.trim());
  useLayoutEffect(() => {
    field.current!.focus({ preventScroll: true });
    field.current!.select();
  }, []);

  const finish = (): void => {
    if (!problem && useDrawingEditor.getState().typing === shape) enterText(slot, shape, text);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const enters = event.key === 'Enter' && !event.shiftKey;
    if ((!enters && event.key !== 'Escape') || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!enters) useDrawingEditor.setState({ typing: undefined });
    if (!enters || !problem) focusMap();
  };
  return (
    <Pin at={pointsOf(shape)[0]!} className={styles.typing}>
      <textarea
        ref={field}
        aria-label={shape.kind === 'note' ? 'Note' : 'Text'}
        aria-invalid={Boolean(problem)}
        placeholder="Type, then press Enter"
        enterKeyHint="done"
        data-typed
        style={{ font: LABEL_STYLES[shape.kind].font, color: DRAWING_INKS[shape.colour] }}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
        onBlur={finish}
      />
      {problem && <p role="alert">This {problem}.</p>}
    </Pin>
  );
}

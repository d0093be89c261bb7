import { useEffect, useMemo, useRef, useState } from 'react';
import type { Draft } from '../../engine/drafts/draft';
import { notesOf, type PatchNote } from '../../engine/drafts/notes';
import { isSame } from '../../engine/same';
import { toastError } from '../toasts';
import { assess, type AssessedData, type Assessment } from './assessment';
import { useBundled, type Bundled } from './bundled';
import { draftedBy, type Drafted } from './drafted';

/** The open draft's changes and all that the engine says of them, worked out once for the whole screen. */
export interface DraftDesign extends Drafted {
  bundled: Bundled;
  notes: PatchNote[];
  assessment?: Assessment;
}

export function useDesignOf({ changes }: Draft): { design: DraftDesign; assessed?: AssessedData } {
  const bundled = useBundled();
  const edited = useMemo(() => {
    const drafted = draftedBy(bundled.data, changes);
    return { ...drafted, notes: notesOf(drafted.data, drafted.differences) };
  }, [bundled, changes]);

  // One at a time, so that a run of edits does not queue up behind a long table's lint.
  const [assessed, setAssessed] = useState<AssessedData>();
  const isBusy = useRef(false);
  useEffect(() => {
    if (isBusy.current || assessed?.data === edited.data) return;
    isBusy.current = true;
    // Most edits change no finding, and then the screen need not be drawn again.
    const keep = (found: AssessedData): void =>
      setAssessed(
        assessed && isSame(assessed.assessment, found.assessment)
          ? { ...found, assessment: assessed.assessment }
          : found,
      );
    assess(bundled, edited.data)
      .finally(() => (isBusy.current = false))
      .then(keep, toastError);
  }, [bundled, edited.data, assessed]);

  const assessment = assessed?.assessment;
  const design = useMemo(() => ({ ...edited, bundled, assessment }), [edited, bundled, assessment]);
  return { design, assessed };
}

import { useEffect, useMemo, useRef, useState } from 'react';
import type { Draft } from '../../engine/drafts/draft';
import { notesOf, type PatchNote } from '../../engine/drafts/notes';
import { toastError } from '../toasts';
import { assess, type Assessment } from './assessment';
import { useBundled, type Bundled } from './bundled';
import { draftedBy, type Drafted } from './drafted';

/** The open draft's changes and all that the engine says of them, worked out once for the whole screen. */
export interface DraftDesign extends Drafted {
  bundled: Bundled;
  notes: PatchNote[];
  assessment?: Assessment;
}

export function useDesignOf({ changes }: Draft): DraftDesign {
  const bundled = useBundled();
  const edited = useMemo(() => {
    const drafted = draftedBy(bundled.data, changes);
    return { ...drafted, notes: notesOf(drafted.data, drafted.differences) };
  }, [bundled, changes]);

  // One at a time, so that a run of edits does not queue up behind a long table's lint.
  const [assessment, setAssessment] = useState<Assessment>();
  const isBusy = useRef(false);
  useEffect(() => {
    if (isBusy.current || assessment?.data === edited.data) return;
    isBusy.current = true;
    assess(bundled, edited.data)
      .finally(() => (isBusy.current = false))
      .then(setAssessment, toastError);
  }, [bundled, edited.data, assessment]);

  return useMemo(() => ({ ...edited, bundled, assessment }), [edited, bundled, assessment]);
}

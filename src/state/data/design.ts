import { useEffect, useMemo, useState } from 'react';
import { applyChanges, type Applied } from '../../engine/drafts/apply';
import { differencesBetween, type Difference } from '../../engine/drafts/diff';
import type { Draft } from '../../engine/drafts/draft';
import { errorsIn } from '../../engine/drafts/lint/finding';
import { inspect, type Inspection } from '../../engine/drafts/lint/lint';
import { notesOf, type PatchNote } from '../../engine/drafts/notes';
import type { DataSet } from '../../engine/drafts/values';
import type { Session } from '../documents/config';
import { toastError } from '../toasts';
import { useBundled, type Bundled } from './bundled';

/** Worked out a moment after an edit, so `data` may be older than what is on screen. */
interface Assessment extends Inspection {
  data: DataSet;
  isValid: boolean;
}

/** The open draft and all that the engine says of it, worked out once for the whole screen. */
export interface DraftDesign extends Applied {
  session: Session<Draft>;
  bundled: Bundled;
  differences: Difference[];
  notes: PatchNote[];
  assessment?: Assessment;
}

async function assess(data: DataSet): Promise<Assessment> {
  const { findings, city } = await inspect(data);
  return { data, findings, city, isValid: errorsIn(findings).length === 0 };
}

export function useDesignOf(session: Session<Draft>): DraftDesign {
  const bundled = useBundled();
  const { present: draft } = session;
  const edited = useMemo(() => {
    const applied = applyChanges(bundled.data, draft.changes);
    const differences = differencesBetween(bundled.data, applied.data);
    return { ...applied, differences, notes: notesOf(applied.data, differences) };
  }, [bundled, draft.changes]);

  const [assessment, setAssessment] = useState<Assessment>();
  useEffect(() => {
    let isCurrent = true;
    // In a task of its own, so that the edit is drawn first and a run of edits is assessed once.
    const timer = setTimeout(() => {
      assess(edited.data).then((found) => isCurrent && setAssessment(found), toastError);
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [edited.data]);

  return useMemo(
    () => ({ ...edited, session, bundled, assessment }),
    [edited, session, bundled, assessment],
  );
}

import { isSame } from '../../engine/same';
import { setPreview, switchBack, usePreview } from '../rules-in-use';
import { toastError } from '../toasts';
import { drafts } from './drafts';
import { firstErrorOf } from './switching';

/**
 * Keeps the preview on its draft, from one valid state to the next, whichever screen is open, and
 * ends it when the draft is deleted. Gives the way to stop.
 */
export function followDraft(id: string): () => void {
  let latest = 0;
  const catchUp = async (): Promise<void> => {
    const turn = ++latest;
    // One that another tab has deleted leaves the preview as it is.
    const draft = await drafts.load(id).catch(() => undefined);
    if (!draft || turn !== latest || isSame(draft, usePreview.getState().preview?.draft)) return;
    const isValid = !(await firstErrorOf(draft));
    const { preview } = usePreview.getState();
    if (isValid && turn === latest && preview?.draftId === id) setPreview({ ...preview, draft });
  };
  catchUp().catch(toastError);
  return drafts.state.subscribe((...states) => {
    const [now, before] = states.map(({ sessions }) => sessions.get(id)?.present);
    if (before && !now) switchBack();
    else if (now !== before) catchUp().catch(toastError);
  });
}

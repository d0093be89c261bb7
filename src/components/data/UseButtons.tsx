import { Eye, EyeOff } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { isSame } from '../../engine/same';
import { useOpenDraft } from '../../state/data/drafts';
import { adoptDraft, previewDraft } from '../../state/data/switching';
import { switchBack, useAdopted, usePreview } from '../../state/rules-in-use';
import { toast, toastError } from '../../state/toasts';
import { Button } from '../ui/Button';
import { useDesign } from './design';

/** The two ways to run the app under the open draft. `variant` is that of the first. */
export function UseButtons({ variant }: Pick<ComponentProps<typeof Button>, 'variant'>): ReactNode {
  const { notes } = useDesign();
  const { id, present: draft } = useOpenDraft();
  const isPreviewed = usePreview(({ preview }) => preview?.draftId === id);
  const isAdopted = useAdopted(({ adopted }) => isSame(adopted, draft));
  // The buttons stay enabled, since the click itself may enter the draft's first change.
  const switchTo = (start: typeof previewDraft): void => {
    if (notes.length === 0) toast('Change a value first. This draft has no changes.');
    else start(draft, id).catch(toastError);
  };
  return (
    <>
      {isPreviewed ? (
        <Button icon={EyeOff} onClick={switchBack}>
          End preview
        </Button>
      ) : (
        <Button variant={variant} icon={Eye} onClick={() => switchTo(previewDraft)}>
          Preview
        </Button>
      )}
      <Button disabled={isAdopted} onClick={() => switchTo(adoptDraft)}>
        Use as my rules
      </Button>
    </>
  );
}

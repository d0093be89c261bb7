import { useEffect, useState, type ReactNode } from 'react';
import { navigate, useHashLocation } from 'wouter/use-hash-location';
import { carriedPayloadOf } from '../../engine/documents/link-address';
import {
  onSwitchBack,
  setAdopted,
  switchBack,
  useAdopted,
  usePreview,
} from '../../state/rules-in-use';
import { toast, toastError } from '../../state/toasts';
import { Banner, type BannerAction } from '../ui/Notice';

/** Says so, across every screen, while the app runs on anything but the bundled data. */
export function RulesInUse(): ReactNode {
  const { preview } = usePreview();
  const { adopted } = useAdopted();
  useAddressOfOriginal();
  useFollowedDraft(preview?.draftId);
  if (preview) {
    const { draft, draftId } = preview;
    const actions: BannerAction[] = [
      { label: 'Switch back', run: switchBack },
      { label: 'Keep as my rules', variant: 'quiet', run: () => setAdopted(draft) },
    ];
    return (
      <Banner actions={actions}>
        <strong>Previewing “{draft.name}”.</strong>{' '}
        {draftId === undefined && 'This draft of the game data came with a link. '}
        If you edit a plan or a siege, you edit a copy.
      </Banner>
    );
  }
  if (!adopted) return null;
  const reset = (): void => {
    setAdopted(undefined);
    toast('You are back on the standard game data.', {
      action: { label: 'Undo', run: () => setAdopted(adopted) },
    });
  };

  return (
    <Banner tone="plain" actions={[{ label: 'Reset', variant: 'quiet', run: reset }]}>
      Your rules are <strong>{adopted.name}</strong>, not the standard game data.
    </Banner>
  );
}

function useFollowedDraft(id: string | undefined): void {
  useEffect(() => {
    if (id === undefined) return undefined;
    const following = import('../../state/data/follow-draft')
      .then(({ followDraft }) => followDraft(id))
      .catch(toastError);
    return () => void following.then((stop) => stop?.());
  }, [id]);
}

/** After "Switch back", an address that names a preview's copy names its original. */
function useAddressOfOriginal(): void {
  const [address] = useHashLocation();
  useEffect(
    () =>
      onSwitchBack((originals) => {
        const copy = Object.keys(originals).find((id) => address.includes(id));
        if (copy) navigate(address.replace(copy, originals[copy]!), { replace: true });
      }),
    [address],
  );
}

/** Previews the draft that the address carries, once. Gives false until the link can be opened under it. */
export function useCarriedDraft(address: string): boolean {
  const payload = carriedPayloadOf(address);
  const [taken, setTaken] = useState<string>();
  useEffect(() => {
    if (payload === undefined) return undefined;
    void import('../../state/data/switching')
      .then(({ previewCarried }) => previewCarried(payload))
      .catch(toastError)
      .then(() => setTaken(payload));
    return () => setTaken(undefined);
  }, [payload]);
  return payload === undefined || payload === taken;
}

import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import * as z from 'zod/mini';
import type { Draft } from '../engine/drafts/draft';
import { queryClient } from './query-client';
import { toast } from './toasts';

export interface Preview {
  draft: Draft;
  /** The draft in the library, whose edits the preview follows. None for one that a link carried. */
  draftId?: string;
  /** The documents that were made during the preview, and so are edited as they are. */
  copies: string[];
  /** For each "(preview)" copy, the id of the document that it was made from. */
  originals?: Originals;
}

type Originals = Readonly<Record<string, string>>;

/** Only what the shell reads of a stored draft. The rest is checked when the draft is applied. */
const draftShape = z.object({ name: z.string() });
const previewShape = z.object({
  preview: z.object({ draft: draftShape, copies: z.array(z.string()) }),
});
const adoptedShape = z.object({ adopted: draftShape });

function storedIf(shape: z.ZodMiniType): (stored: unknown) => object {
  return (stored) => (shape.safeParse(stored).success ? (stored as object) : {});
}

/** For this tab alone, so that a preview ends with it. */
export const usePreview = create<{ preview?: Preview }>()(
  persist(() => ({}), {
    name: 'bastide-preview',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
    merge: storedIf(previewShape),
  }),
);

export const useAdopted = create<{ adopted?: Draft }>()(
  persist(() => ({}), { name: 'bastide-rules', version: 1, merge: storedIf(adoptedShape) }),
);

/** Rises whenever the game data changes under the app. Screens start again from it. */
export const useEdition = create(() => 0);

export function draftInUse(): Draft | undefined {
  return usePreview.getState().preview?.draft ?? useAdopted.getState().adopted;
}

export function reloadData(): void {
  queryClient.removeQueries({ queryKey: ['data'] });
  useEdition.setState((edition) => edition + 1, true);
}

let loaded = draftInUse();
for (const store of [usePreview, useAdopted]) {
  store.subscribe(() => {
    if (draftInUse() === loaded) return;
    loaded = draftInUse();
    reloadData();
  });
}

export function setPreview(preview?: Preview): void {
  remember(() => usePreview.setState({ preview }));
}

export function setAdopted(adopted?: Draft): void {
  remember(() => useAdopted.setState({ adopted }));
  setPreview(undefined);
}

/** The change holds for now even if it cannot be stored. */
function remember(change: () => unknown): void {
  try {
    change();
  } catch {
    toast("This browser's storage is full, so a reload will undo this.", { tone: 'refusal' });
  }
}

/** Whether an edit to this document must go to a copy of it. */
export function isProtected(id: string): boolean {
  return usePreview.getState().preview?.copies.includes(id) === false;
}

export function allowEdits(id: string, originalId?: string): void {
  const { preview } = usePreview.getState();
  if (!preview) return;
  const originals = { ...preview.originals, ...(originalId && { [id]: originalId }) };
  setPreview({ ...preview, copies: [...preview.copies, id], originals });
}

const switchBackListeners = new Set<(originals: Originals) => void>();

/** For whatever may be showing a preview's copy. Gives the way to stop listening. */
export function onSwitchBack(listener: (originals: Originals) => void): () => void {
  switchBackListeners.add(listener);
  return () => void switchBackListeners.delete(listener);
}

/** Ends the preview, and goes back from its copies to the user's own documents. */
export function switchBack(): void {
  const originals = usePreview.getState().preview?.originals ?? {};
  setPreview(undefined);
  for (const listener of switchBackListeners) listener(originals);
}

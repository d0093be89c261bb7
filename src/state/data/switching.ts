import { applyChanges } from '../../engine/drafts/apply';
import type { Draft } from '../../engine/drafts/draft';
import { readDraftLink } from '../../engine/drafts/link';
import { errorsIn } from '../../engine/drafts/lint/finding';
import { lint } from '../../engine/drafts/lint/lint';
import { isSame } from '../../engine/same';
import { InputError } from '../../engine/input-error';
import { draftInUse, setAdopted, setPreview } from '../rules-in-use';
import { fetchBundled } from './bundled';

async function refuseInvalid({ name, changes }: Draft): Promise<void> {
  const { data } = applyChanges((await fetchBundled()).data, changes);
  const [first] = errorsIn(await lint(data));
  if (first) throw new InputError(`The draft “${name}” cannot be used`, first.message);
}

export async function previewDraft(draft: Draft, draftId?: string): Promise<void> {
  await refuseInvalid(draft);
  setPreview({ draft, draftId, copies: [] });
}

export async function adoptDraft(draft: Draft): Promise<void> {
  await refuseInvalid(draft);
  setAdopted(draft);
}

/** For the draft that a share link carries. */
export async function previewCarried(payload: string): Promise<void> {
  const draft = readDraftLink(payload);
  if (!isSame(draft.changes, draftInUse()?.changes)) await previewDraft(draft);
}

import type { Draft } from '../../engine/drafts/draft';
import { readDraftLink } from '../../engine/drafts/link';
import { errorsIn, type LintFinding } from '../../engine/drafts/lint/finding';
import { isSame } from '../../engine/same';
import { InputError } from '../../engine/input-error';
import { draftInUse, setAdopted, setPreview, usePreview } from '../rules-in-use';
import { assess } from './assessment';
import { fetchBundled } from './bundled';
import { draftedBy } from './drafted';

export async function firstErrorOf({ changes }: Draft): Promise<LintFinding | undefined> {
  const bundled = await fetchBundled();
  const { assessment } = await assess(bundled, draftedBy(bundled.data, changes).data);
  return errorsIn(assessment.findings)[0];
}

async function refuseInvalid(draft: Draft): Promise<void> {
  const error = await firstErrorOf(draft);
  if (error) throw new InputError(`The draft “${draft.name}” cannot be used`, error.message);
}

export async function previewDraft(draft: Draft, draftId?: string): Promise<void> {
  await refuseInvalid(draft);
  const originals = usePreview.getState().preview?.originals;
  setPreview({ draft, draftId, copies: [], originals });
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

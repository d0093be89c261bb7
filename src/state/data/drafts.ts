import { draftKind, newDraft, type Draft } from '../../engine/drafts/draft';
import { readDraftLink, writeDraftLink } from '../../engine/drafts/link';
import { titleOf } from '../../engine/drafts/registry';
import type { DataSet } from '../../engine/drafts/values';
import { isSame } from '../../engine/same';
import { DocumentStore, useOpenDocument, type OpenDocument } from '../documents/store';
import { toast } from '../toasts';
import { changesGiving, draftedBy } from './drafted';

const blank = newDraft('New draft');

export const drafts = new DocumentStore<Draft>({
  kind: draftKind,
  path: '/data',
  standsApart: true,
  // The blank draft is offered as an example, so that it is saved only once it is edited.
  examples: async () => [blank],
  blank: async () => blank,
  toLink: async (draft, base) => writeDraftLink(base, draft),
  fromLink: async (payload) => readDraftLink(payload),
});

/** For the parts of the Data screen, which are drawn only once a draft is open. */
export function useOpenDraft(): OpenDocument<Draft> {
  return useOpenDocument(drafts)!;
}

/** "City ranks, 2 Jan 16:25", so that drafts which nobody names can be told apart. */
export function datedName(subject: string): string {
  const now = new Date();
  const day = now.toLocaleDateString('en-GB', { day: 'numeric', month: 'short' });
  return `${subject}, ${day} ${now.toLocaleTimeString('en-GB', { timeStyle: 'short' })}`;
}

/** Edits the data that the open draft makes of `base`, as one undo. Gives false if it is read-only. */
export function editData(base: DataSet, edit: (data: DataSet) => DataSet): boolean {
  const { session } = drafts;
  if (!session || session.origin === 'shared') {
    toast('A shared draft is read-only. Press “Edit a copy” to change it.');
    return false;
  }
  const { data, stranded } = draftedBy(base, session.present.changes);
  const edited = edit(data);
  if (isSame(edited, data)) return true;
  const changes = changesGiving(base, edited, stranded);
  const { present } = session;
  const isUnnamed = present.name === blank.name && present.changes.length === 0;
  const name = isUnnamed ? datedName(titleOf(changes[0]!.path[0])) : present.name;
  drafts.edit(() => ({ ...present, name, changes }));
  return true;
}

export function setReason(text: string): void {
  drafts.edit((draft) => ({ ...draft, reason: text.trim() || undefined }));
}

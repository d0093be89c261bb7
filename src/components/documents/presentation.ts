import type { ComponentType } from 'react';
import type { Document } from '../../engine/documents/document';
import type { DocumentStore } from '../../state/documents/store';
import type { UiCommand } from '../ui/commands';

/** How one kind of document shows in the library and the share dialog. */
export interface Presentation<T> {
  /** Fills a box of 4 by 3. */
  Thumbnail: ComponentType<{ document: T }>;
  /** One line under the name: "Rank 3 · 4,175 gold". */
  describe: (document: T) => string;
  /** What the link and the shared file leave out, if anything. */
  shareNote?: string;
}

export interface DocumentDialogProps<T extends Document> extends Presentation<T> {
  store: DocumentStore<T>;
  exports: readonly UiCommand[];
  onClose: () => void;
}

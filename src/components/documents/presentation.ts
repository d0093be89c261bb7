import type { ComponentType } from 'react';

/** How one kind of document shows in the library and the share dialog. */
export interface Presentation<T> {
  /** Fills a box of 4 by 3. */
  Thumbnail: ComponentType<{ document: T }>;
  /** One line under the name: "Rank 3 · 4,175 gold". */
  describe: (document: T) => string;
  /** What the link and the shared file leave out, if anything. */
  shareNote?: string;
}

import { create } from 'zustand';
import type { Path } from '../../engine/drafts/values';

/** What a cell will hold once its text is entered, so that pictures can follow each key. */
export const useTypedCell = create<{ typed?: { path: Path; value: unknown } }>(() => ({}));

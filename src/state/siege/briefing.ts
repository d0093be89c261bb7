import { navigate, useHistoryState } from 'wouter/use-browser-location';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useSession } from '../documents/store';
import { scenarios } from './scenarios';

type ViewName = 'briefing' | 'editor';

/** A shared scenario opens as a briefing, and one's own in the editor. The choice is a step in the history, so Back undoes it. */
export function useIsBriefing(): boolean {
  const chosen = useHistoryState<{ view?: ViewName } | null>()?.view;
  const isShared = useSession(scenarios)?.origin === 'shared';
  return chosen ? chosen === 'briefing' : isShared;
}

export function showView(view: ViewName): void {
  navigate(location.href, { state: { view } });
}

/** The name that this browser's player chose last, for next week's briefing. */
export const useOwnName = create<{ name?: string }>()(
  persist(() => ({}), { name: 'bastide-player', version: 1 }),
);

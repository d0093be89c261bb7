import { create } from 'zustand';
import type { Scenario } from '../../engine/siege/scenario';
import type { History } from '../documents/history';
import { useDesk } from './desk';
import { allianceToCommand } from './forces';
import { forgetJudging } from './judging';
import { useLens } from './lens';
import { scenarios } from './scenarios';

/** Counts the scenarios opened, each of which starts with a clean desk. */
export const useOpenings = create<number>(() => 0);

/**
 * Whether a change has carried the scenario on under a new id, as it does with an example, during a
 * preview, or after another tab has saved. A copy is renamed, so it is known by its alliances.
 */
function carriesOn({ past, present, future }: History<Scenario>, last: Scenario): boolean {
  const isChanged = past.length + future.length > 0;
  const latest = [past.at(-1), present, future[0]];
  return isChanged && latest.some((version) => version?.alliances === last.alliances);
}

scenarios.state.subscribe(({ sessions, openId }, before) => {
  if (openId === before.openId) return;
  const [last, opened] = [before.sessions.get(before.openId ?? ''), sessions.get(openId ?? '')];
  if (last && opened && carriesOn(opened, last.present)) return;
  const commanded = last?.present.alliances[useDesk.getState().alliance]?.name;
  const alliance = opened ? allianceToCommand(opened.present, commanded) : 1;
  forgetJudging();
  useLens.setState({ watching: undefined });
  useDesk.setState({ ...useDesk.getInitialState(), alliance }, true);
  useOpenings.setState((count) => count + 1);
});

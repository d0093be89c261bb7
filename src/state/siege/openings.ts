import { create } from 'zustand';
import { useDesk } from './desk';
import { allianceToCommand } from './forces';
import { forgetJudging } from './judging';
import { useLens } from './lens';
import { scenarios } from './scenarios';

/** Counts the scenarios opened, each of which starts with a clean desk. */
export const useOpenings = create<number>(() => 0);

scenarios.state.subscribe(({ sessions, openId }, before) => {
  if (openId === before.openId) return;
  const [last, opened] = [before.sessions.get(before.openId ?? ''), sessions.get(openId ?? '')];
  if (last && last.lineage === opened?.lineage) return;
  const commanded = last?.present.alliances[useDesk.getState().alliance]?.name;
  const alliance = opened ? allianceToCommand(opened.present, commanded) : 1;
  forgetJudging();
  useLens.setState({ watching: undefined });
  useDesk.setState({ ...useDesk.getInitialState(), alliance }, true);
  useOpenings.setState((count) => count + 1);
});

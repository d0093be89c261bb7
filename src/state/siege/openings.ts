import { create } from 'zustand';
import { useDesk } from './desk';
import { allianceToCommand } from './forces';
import { forgetJudging } from './judging';
import { useLens } from './rehearsal';
import { scenarios } from './scenarios';

/** Counts the scenarios opened, each of which starts with a clean desk. */
export const useOpenings = create<number>(() => 0);

scenarios.state.subscribe(({ sessions, openId = '' }, before) => {
  if (openId === before.openId) return;
  // An example takes a new id at its first edit, and that must not rewind the battle.
  const isRenamed = !sessions.has(before.openId ?? '') && sessions.get(openId)?.past.length;
  if (isRenamed) return;
  const [last, opened] = [before.sessions.get(before.openId ?? ''), sessions.get(openId)];
  const commanded = last?.present.alliances[useDesk.getState().alliance]?.name;
  const alliance = opened ? allianceToCommand(opened.present, commanded) : 1;
  forgetJudging();
  useLens.setState({ watching: undefined });
  useDesk.setState({ ...useDesk.getInitialState(), alliance }, true);
  useOpenings.setState((count) => count + 1);
});

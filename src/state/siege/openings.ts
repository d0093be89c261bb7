import { create } from 'zustand';
import { useSiegeEditor } from './editor';
import { allianceToCommand } from './forces';
import { forgetOdds } from './odds';
import { useViewing } from './viewing';
import { scenarios } from './scenarios';

/** Counts the scenarios opened, each of which resets the editor. */
export const useOpenings = create<number>(() => 0);

scenarios.state.subscribe(({ sessions, openId }, before) => {
  if (openId === before.openId) return;
  const [last, opened] = [before.sessions.get(before.openId ?? ''), sessions.get(openId ?? '')];
  if (last && last.identity === opened?.identity) return;
  const commanded = last?.present.alliances[useSiegeEditor.getState().alliance]?.name;
  // A link is a briefing for its own alliance, whoever was commanded before.
  const lastName = opened?.origin === 'shared' ? undefined : commanded;
  const alliance = opened ? allianceToCommand(opened.present, lastName) : 1;
  forgetOdds();
  useViewing.setState({ watching: undefined });
  useSiegeEditor.setState({ ...useSiegeEditor.getInitialState(), alliance }, true);
  useOpenings.setState((count) => count + 1);
});

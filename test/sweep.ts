import { loadExampleScenario } from '../src/engine/siege/examples';
import { readBundled } from './data';
import { bundled as data } from './drafts';

const scenario = await loadExampleScenario(readBundled, 'skirmish');

/** Captures come from a formula, and not from battles. */
export function faked(capturesOf) {
  const fight = async (battles, under) =>
    battles.map((battle) => ({ captures: capturesOf(battle, under) }));
  return { data, measure: { kind: 'captures', scenario, runs: 3 }, fight };
}

import type { SightingReport } from '../../../engine/almanac/sighting';
import type { AlmanacRules } from '../../../engine/data/almanac-rules';
import { formatNumber } from '../../../engine/words';
import { addressWith, lastValuesOf, type LastAddresses } from '../../../state/almanac/address';
import { huntForm, type EnemyRow } from '../../../state/almanac/battle-forms';
import { MOST_ARMY_ROWS } from '../../../state/almanac/inputs';
import { sizesOf } from '../../../state/almanac/table-forms';
import { MOST_RESULTS, type SearchResults } from './catalogue';

/** One entry for each thing that the report may mean. */
export function sightingEntries(
  rules: AlmanacRules,
  report: SightingReport,
  last: LastAddresses,
): SearchResults {
  if (report.stacks.length > MOST_ARMY_ROWS) {
    return { entries: [], problem: `Name at most ${MOST_ARMY_ROWS} kinds of troops.` };
  }
  const form = huntForm(rules);
  const keptTerrain = lastValuesOf(last, form).terrain;
  const terrains = report.terrains.length > 0 ? report.terrains : [undefined];
  const entries = armiesOf(rules, report).flatMap((enemy) =>
    terrains.map((terrain) => ({
      title: enemy.map(rowText).join(' and ') + (terrain ? ` on ${terrain.name}` : ''),
      detail: `How many do I need?${terrain ? '' : ` The terrain stays ${keptTerrain.name}.`}`,
      address: addressWith(last, form, { terrain, enemy }),
    })),
  );
  return { entries };
}

function armiesOf(rules: AlmanacRules, { stacks }: SightingReport): EnemyRow[][] {
  let armies: EnemyRow[][] = [[]];
  for (const { size: seen, kinds } of stacks) {
    const size =
      typeof seen === 'number' ? seen : sizesOf(rules).find(({ name }) => name === seen.name)!;
    armies = armies
      .flatMap((army) => kinds.map((kind) => [...army, { kind, size }]))
      .slice(0, MOST_RESULTS);
  }
  return armies;
}

function rowText({ kind, size }: EnemyRow): string {
  return `${typeof size === 'number' ? `${formatNumber(size)} ×` : `${size.name} of`} ${kind.name}`;
}

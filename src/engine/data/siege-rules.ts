import { DEFAULT_TIER } from './fighter-schema';
import { siegeTables } from './siege-schema';
import {
  fileOfTable,
  loadTables,
  tableFault,
  type ReadDataFile,
  type TableFault,
  type TablesOf,
} from './tables';

export type SiegeRules = TablesOf<typeof siegeTables>;

export const PLAIN_PAINTS = ['wall', 'rock', 'water', 'road'] as const;

export function loadSiegeRules(read: ReadDataFile): Promise<SiegeRules> {
  return loadTables(read, siegeTables, siegeFaults);
}

export function* siegeFaults(rules: SiegeRules): Generator<TableFault> {
  yield* missingClasses(rules);
  yield* buildFaults(rules);
  yield* unknownTerrains(rules);
  yield* upgradeGaps(rules);
}

function missingClasses({ classes, terrains }: SiegeRules): TableFault[] {
  const troops = classes.filter(({ kind }) => kind === 'troop');
  const lacking = (table: string, row: number, column: string, figures: object): TableFault[] =>
    troops
      .filter(({ id }) => !Object.hasOwn(figures, id))
      .map(({ id }) => tableFault(table, [row, column, id], 'is missing'));
  return [
    ...classes.flatMap(({ kind, defence }, row) =>
      kind === 'troop' ? lacking('classes', row, 'defence', defence) : [],
    ),
    ...terrains.flatMap(({ attack, defence }, row) => [
      ...lacking('terrains', row, 'attack', attack),
      ...lacking('terrains', row, 'defence', defence),
    ]),
  ];
}

function* buildFaults({ classes, builds }: SiegeRules): Generator<TableFault> {
  for (const [row, build] of builds.entries()) {
    if (!classes.some(({ id }) => id === build.class)) {
      const cause = `"${build.class}" is not in ${fileOfTable('classes')}`;
      yield tableFault('builds', [row, 'class'], cause);
    }
    if (builds.findIndex((other) => other.class === build.class && other.tier === build.tier) < row)
      yield tableFault('builds', [row, 'tier'], `repeats the ${build.tier} ${build.class}`);
    if (build.minDamage > build.maxDamage)
      yield tableFault('builds', [row, 'minDamage'], 'must not be above the most damage');
  }
  for (const [row, { id }] of classes.entries()) {
    if (builds.some((build) => build.class === id && build.tier === DEFAULT_TIER)) continue;
    yield tableFault(
      'classes',
      [row, 'id'],
      `needs a ${DEFAULT_TIER} row in ${fileOfTable('builds')}`,
    );
  }
}

function* unknownTerrains({ terrains, model, castle }: SiegeRules): Generator<TableFault> {
  const known = new Set(terrains.map(({ id }) => id));
  const unknown = (id: string): string => `"${id}" is not in ${fileOfTable('terrains')}`;
  for (const field of ['insideTerrain', 'outsideTerrain'] as const) {
    if (!known.has(model[field])) yield tableFault('model', [field], unknown(model[field]));
  }
  for (const [row, { paint }] of castle.drawing.entries()) {
    if (known.has(paint) || PLAIN_PAINTS.some((plain) => plain === paint)) continue;
    yield tableFault('castle', ['drawing', row, 'paint'], unknown(paint));
  }
}

function* upgradeGaps({ upgrades, structures }: SiegeRules): Generator<TableFault> {
  const nextLevel = new Map<string, number>();
  for (const [row, { structure, stat, level, value }] of upgrades.entries()) {
    const track = `${structure} ${stat}`;
    const expected = nextLevel.get(track) ?? 0;
    if (level !== expected) {
      yield tableFault('upgrades', [row, 'level'], `must be ${expected}, the next ${track} level`);
    }
    if (stat === 'life' && value === 0) {
      yield tableFault('upgrades', [row, 'value'], 'must be at least 1');
    }
    // The rows after a gap, or after one mistyped level, are not at fault too.
    const isGap = upgrades[row + 1]?.level === level + 1;
    nextLevel.set(track, (isGap ? level : expected) + 1);
  }
  for (const track of structures.flatMap(({ id }) => [`${id} life`, `${id} defence`])) {
    if (!nextLevel.has(track)) yield tableFault('upgrades', [], `has no rows for ${track}`);
  }
}

import { InputError } from '../input-error';
import { CASTLE_FILE, castleSchema, type Castle } from './castle-schema';
import { siegeTables, type SiegeTables } from './siege-schema';
import { fileOfTable, loadTable, loadTables, type ReadDataFile } from './tables';

export interface SiegeRules extends SiegeTables {
  castle: Castle;
}

export const PLAIN_PAINTS = ['wall', 'water', 'road'] as const;

export async function loadSiegeRules(read: ReadDataFile): Promise<SiegeRules> {
  const [tables, castle] = await Promise.all([
    loadTables(read, siegeTables),
    loadTable(read, CASTLE_FILE, castleSchema),
  ]);
  const rules = { ...tables, castle };
  refuseMissingClasses(rules);
  refuseUnknownTerrains(rules);
  refuseUpgradeGaps(rules);
  return rules;
}

function refuseMissingClasses({ classes, terrains }: SiegeRules): void {
  const needEveryClass = (table: string, place: string, figures: object): void => {
    const absent = classes.find(({ id }) => !Object.hasOwn(figures, id));
    if (absent) throw new InputError(fileOfTable(table), 'is missing', `${place}.${absent.id}`);
  };
  classes.forEach(({ defence }, row) => needEveryClass('classes', `[${row}].defence`, defence));
  terrains.forEach(({ attack, defence }, row) => {
    needEveryClass('terrains', `[${row}].attack`, attack);
    needEveryClass('terrains', `[${row}].defence`, defence);
  });
}

function refuseUnknownTerrains({ terrains, model, castle }: SiegeRules): void {
  const needTerrain = (file: string, place: string, id: string): void => {
    if (terrains.some((terrain) => terrain.id === id)) return;
    throw new InputError(file, `"${id}" is not in ${fileOfTable('terrains')}`, place);
  };
  needTerrain(fileOfTable('model'), 'insideTerrain', model.insideTerrain);
  needTerrain(fileOfTable('model'), 'outsideTerrain', model.outsideTerrain);
  castle.drawing.forEach(({ paint }, row) => {
    if (PLAIN_PAINTS.some((plain) => plain === paint)) return;
    needTerrain(CASTLE_FILE, `drawing[${row}].paint`, paint);
  });
}

function refuseUpgradeGaps({ upgrades, structures }: SiegeRules): void {
  const file = fileOfTable('upgrades');
  const nextLevel = new Map<string, number>();
  upgrades.forEach(({ structure, stat, level, value }, row) => {
    const track = `${structure} ${stat}`;
    const expected = nextLevel.get(track) ?? 0;
    if (level !== expected) {
      throw new InputError(file, `must be ${expected}, the next ${track} level`, `[${row}].level`);
    }
    if (stat === 'life' && value === 0) {
      throw new InputError(file, 'must be at least 1', `[${row}].value`);
    }
    nextLevel.set(track, level + 1);
  });
  for (const track of structures.flatMap(({ id }) => [`${id} life`, `${id} defence`])) {
    if (!nextLevel.has(track)) throw new InputError(file, `has no rows for ${track}`);
  }
}

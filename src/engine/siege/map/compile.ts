import type { GameData } from '../../data/game-data';
import { InputError } from '../../input-error';
import type { Scenario } from '../scenario';
import { isWalkable, type Battlefield } from './battlefield';
import { drawnCastle, importedCastle } from './castle';
import { besiegedCity } from './city';
import { decodeRuns } from './terrain-runs';
import { tileOf } from './tiles';

/** Throws an InputError, naming the terrain, if the castle cannot stand on it. */
export function compileMap(data: GameData, map: Scenario['map']): Battlefield {
  switch (map.kind) {
    case 'castle':
      return drawnCastle(data);
    case 'city':
      return besiegedCity(data, map.plan, map.terrain, map.from);
    case 'terrain':
      return compileTerrain(data, map.name, map.runs);
  }
}

function compileTerrain(data: GameData, name: string, runs: string): Battlefield {
  const surface = decodeRuns(runs);
  if (!surface) throw new InputError(name, 'must be runs of tiles that cover the map', 'map.runs');
  const field = importedCastle(data, surface);
  const fittings = [
    ...field.structures.filter(({ solid }) => solid),
    ...field.switches.map((point) => ({ ...point, name: 'A switch' })),
    { ...field.crown, name: 'The crown' },
  ];
  const stranded = fittings.find((fitting) => !isWalkable(field, tileOf(fitting)));
  if (stranded) {
    const { name: fitting, x, y } = stranded;
    const cause = `is not the castle's terrain. ${fitting} would stand on blocked ground at ${x}, ${y}`;
    throw new InputError(name, cause);
  }
  return field;
}

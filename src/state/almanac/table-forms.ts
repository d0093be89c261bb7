import type { HerbIndex } from '../../engine/almanac/herbs';
import { plainWordsOf } from '../../engine/almanac/matching';
import type { AlmanacRules } from '../../engine/data/almanac-rules';
import { RESOURCES, type Resource, type Specialisation } from '../../engine/data/almanac-schema';
import type { Terrain } from '../../engine/data/siege-schema';
import type { ToolForm } from './address';
import { freeText, many, numberIn, orBlank, rowIn, wordIn } from './inputs';

/** Past these, a number is a slip of the finger. */
export const COUNT = { min: 0, max: 10_000_000 };
export const COPIES = { min: 1, max: 100 };
export const SPELL = { min: 0, max: 100, decimals: true, percent: true };
export const MOST_TOWNS = 100;

export type Size = AlmanacRules['sizeLabels'][number] & { id: string };

export function sizesOf({ sizeLabels }: AlmanacRules): Size[] {
  return sizeLabels.map((label) => ({ ...label, id: plainWordsOf(label.name).join('-') }));
}

export function terrainForm(rules: AlmanacRules): ToolForm<{ terrain: Terrain; race: string }> {
  return {
    tool: 'terrain',
    inputs: {
      terrain: rowIn(rules.terrains, 'plains'),
      race: wordIn(rules.races.map(({ id }) => id)),
    },
  };
}

export const sizeForm: ToolForm<{ count: number }> = {
  tool: 'size',
  inputs: { count: numberIn(COUNT, 300) },
};

export const herbsForm: ToolForm<{ by: HerbIndex; find: string }> = {
  tool: 'herbs',
  inputs: { by: wordIn(['herb', 'tile']), find: freeText },
};

/** A blank keeps its place, so that clearing a field does not move the others. */
export const populationForm: ToolForm<{ towns: (number | null)[] }> = {
  tool: 'population',
  inputs: { towns: many(orBlank(numberIn(COUNT)), [14_200, 9800, 4350], MOST_TOWNS) },
};

export interface CityValues {
  city: Specialisation;
  race: string;
  copies: number;
  spell: number;
  plots: Resource | null;
  added: string[];
  dropped: string[];
}

export function cityForm(rules: AlmanacRules): ToolForm<CityValues> {
  const ids = rules.townBuildings.map(({ id }) => id);
  const buildings = many(wordIn(ids), [], ids.length);
  return {
    tool: 'city',
    inputs: {
      city: rowIn(rules.specialisations),
      race: wordIn(rules.races.map(({ id }) => id)),
      copies: numberIn(COPIES),
      spell: numberIn(SPELL, rules.almanac.usualSpellPercent),
      plots: orBlank(wordIn(RESOURCES)),
      added: buildings,
      dropped: buildings,
    },
  };
}

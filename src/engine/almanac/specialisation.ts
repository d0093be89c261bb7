import type { AlmanacRules } from '../data/almanac-rules';
import {
  RESOURCES,
  type Resource,
  type Specialisation,
  type TownBuilding,
} from '../data/almanac-schema';
import { sumOf } from '../lists';

export interface CityChoices {
  city: Specialisation;
  race: string;
  /** Of the key building. More than the city allows counts as the most that it allows. */
  copies: number;
  /** Buildings, by id, that were picked from a pair or ticked. */
  added: readonly string[];
  /** Optional buildings, by id, that were unticked. */
  dropped: readonly string[];
}

export interface CityLine {
  building: TownBuilding;
  /** Two for an either/or. */
  options: TownBuilding[];
  optional: boolean;
  count: number;
  advice: string | null;
}

export interface SpecialisedCity {
  key: CityLine;
  others: CityLine[];
  population: number;
  upkeep: { resource: Resource; hourly: number }[];
}

export function specialise(rules: AlmanacRules, choices: CityChoices): SpecialisedCity {
  const { city, race, added, dropped } = choices;
  const copies = Math.min(choices.copies, city.mostCopies ?? Infinity);
  const buildingOf = (id: string): TownBuilding => rules.townBuildings.find((b) => b.id === id)!;
  const keyBuilding = buildingOf(city.keyBuilding);
  const key = {
    building: keyBuilding,
    options: [keyBuilding],
    optional: false,
    count: copies,
    advice: city.advice,
  };
  const others = rules.specialisationBuildings
    .filter(({ specialisation }) => specialisation === city.id)
    .filter(({ onlyRace, exceptRace }) => (onlyRace ?? race) === race && exceptRace !== race)
    .map(({ optional, advice, advisedFromCopies, ...row }) => {
      const options = [row.building, row.orBuilding].filter((id) => id !== null).map(buildingOf);
      const picked = options.find(({ id }) => added.includes(id));
      const building = picked ?? options[0]!;
      const isAdvised = copies >= (advisedFromCopies ?? Infinity) && !dropped.includes(building.id);
      return {
        building,
        options,
        optional,
        advice,
        count: !optional || picked || isAdvised ? 1 : 0,
      };
    });
  const totalOf = (figure: Resource | 'population'): number =>
    sumOf([key, ...others], ({ building, count }) => count * building[figure]);
  const upkeep = RESOURCES.map((resource) => ({ resource, hourly: totalOf(resource) }));
  return { key, others, population: totalOf('population'), upkeep };
}

/** With this many key buildings: the cut in troop upkeep, or the spell's whole bonus, in percent. */
export function effectOf(
  { almanac }: AlmanacRules,
  city: Specialisation,
  copies: number,
  spellPercent: number,
): number {
  let total = 0;
  let gain = city.firstCopyPercent;
  for (let copy = 0; copy < copies; copy++) {
    total += gain;
    gain *= almanac.nextCopyPercent / 100;
  }
  return city.effect === 'spell' ? (spellPercent * (100 + total)) / 100 : total;
}

import { conditionsOf, herbSitesBy } from '../../../engine/almanac/herbs';
import { townSteps } from '../../../engine/almanac/population';
import { fighterMarkup, gearMarkup } from '../../../engine/almanac/terms';
import { troopKinds } from '../../../engine/almanac/troops';
import type { AlmanacRules } from '../../../engine/data/almanac-rules';
import { formatNumber } from '../../../engine/words';
import {
  addressWith,
  lastAddressOf,
  lastValuesOf,
  type LastAddresses,
  type ToolId,
} from '../../../state/almanac/address';
import { huntForm } from '../../../state/almanac/battle-forms';
import {
  cityForm,
  herbsForm,
  sizeForm,
  sizesOf,
  terrainForm,
} from '../../../state/almanac/table-forms';
import { bestClassText, fighterText, rangeText, unitText } from '../wording';

export interface SearchEntry {
  title: string;
  /** The answer itself, where it fits on a line. */
  detail: string;
  address: string;
  markup?: string;
}

export interface SearchResults {
  entries: SearchEntry[];
  /** Names the words that no entry accounts for. */
  problem?: string;
}

export type ToolName = { id: ToolId; name: string; gives: string };

export const MOST_RESULTS = 10;

/** Everything that has a name in the almanac. An entry changes only the inputs that it names. */
export function catalogueOf(
  rules: AlmanacRules,
  tools: readonly ToolName[],
  last: LastAddresses,
): SearchEntry[] {
  return [
    ...tools.map(({ id, name, gives }) => ({
      title: name,
      detail: gives,
      address: lastAddressOf(last, id),
    })),
    ...terrainEntries(rules, last),
    ...troopEntries(rules, last),
    ...herbEntries(rules, last),
    ...cityEntries(rules, last),
    ...sizesOf(rules).map((size) => ({
      title: size.name,
      detail: `An army of ${rangeText(size)}`,
      address: addressWith(last, sizeForm, { count: size.min }),
    })),
    ...townSteps(rules).map(({ town, total }) => ({
      title: `Town ${town}`,
      detail: `Needs a population of ${formatNumber(total)}`,
      address: lastAddressOf(last, 'population'),
    })),
  ];
}

function terrainEntries(rules: AlmanacRules, last: LastAddresses): SearchEntry[] {
  const form = terrainForm(rules);
  const terrains = rules.terrains.map((terrain) => ({
    title: terrain.name,
    detail: `Best in attack: ${bestClassText(rules, terrain, 'attack')} · in defence: ${bestClassText(rules, terrain, 'defence')}`,
    address: addressWith(last, form, { terrain }),
  }));
  const gear = rules.gear.map(({ name, set, race, token }) => {
    const gearSet = rules.gearSets.find(({ id }) => id === set)!;
    const terrain = rules.terrains.find(({ id }) => gearSet.terrains.includes(id));
    return {
      title: name,
      detail: `Gear · ${gearSet.name}${race ? ` · ${race} only` : ''}`,
      address: addressWith(last, form, { terrain, race: race ?? undefined }),
      markup: gearMarkup({ token }),
    };
  });
  return [...terrains, ...gear];
}

function troopEntries(rules: AlmanacRules, last: LastAddresses): SearchEntry[] {
  const form = huntForm(rules);
  const [hunted = form.inputs.enemy.fresh] = lastValuesOf(last, form).enemy;
  return troopKinds(rules).map((kind) => {
    const fighter = kind.members.find(({ id }) => id === kind.id);
    const against = addressWith(last, form, { enemy: [{ ...hunted, kind }] });
    if (!fighter) {
      return {
        title: kind.name,
        detail: kind.members.map(({ name }) => name).join(', '),
        address: against,
      };
    }
    const isUnit = 'race' in fighter;
    return {
      title: kind.name,
      detail: `${kind.family} · ${isUnit ? unitText(rules, fighter) : fighterText(rules, fighter)}`,
      address: isUnit ? addressWith(last, form, { unit: fighter }) : against,
      markup: fighterMarkup(fighter),
    };
  });
}

function herbEntries({ herbs }: AlmanacRules, last: LastAddresses): SearchEntry[] {
  return (['herb', 'tile'] as const).flatMap((by) =>
    herbSitesBy(herbs, by).map(([title, sites]) => {
      const names = sites.map((site) => (by === 'herb' ? site.tile : site.herb));
      const conditions = new Set(sites.map(conditionsOf));
      const shared =
        conditions.size === 1 && !conditions.has('') ? ` (${[...conditions].join()})` : '';
      return {
        title,
        detail: `${by === 'herb' ? 'Grows on' : 'Bears'} ${names.join(', ')}${shared}`,
        address: addressWith(last, herbsForm, { by, find: title }),
      };
    }),
  );
}

function cityEntries(rules: AlmanacRules, last: LastAddresses): SearchEntry[] {
  const form = cityForm(rules);
  const cities = rules.specialisations.map((city) => ({
    title: `${city.name} city`,
    detail: `${city.foodPlots} food, ${city.otherPlots} ${[city.resource, city.orResource].filter(Boolean).join(' or ')}`,
    address: addressWith(last, form, { city }),
  }));
  const buildings = rules.townBuildings.flatMap(({ id, name, population }) => {
    const rows = rules.specialisationBuildings.filter((row) =>
      [row.building, row.orBuilding].includes(id),
    );
    const homes = rules.specialisations.filter(
      (city) => city.keyBuilding === id || rows.some((row) => row.specialisation === city.id),
    );
    if (homes.length === 0) return [];
    return {
      title: name,
      detail: `${formatNumber(population)} population · ${homes.map((city) => city.name).join(', ')}`,
      address: addressWith(last, form, { city: homes[0] }),
    };
  });
  return [...cities, ...buildings];
}

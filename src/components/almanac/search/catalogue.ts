import { conditionsOf, herbSitesBy } from '../../../engine/almanac/herbs';
import { townSteps } from '../../../engine/almanac/population';
import { troopKinds } from '../../../engine/almanac/troops';
import type { AlmanacRules } from '../../../engine/data/almanac-rules';
import { formatNumber } from '../../../engine/words';
import { addressOf, pathOf, type ToolId } from '../../../state/almanac/address';
import { huntForm } from '../../../state/almanac/battle-forms';
import {
  cityForm,
  herbsForm,
  sizeForm,
  sizesOf,
  terrainForm,
} from '../../../state/almanac/table-forms';
import { bestClassText, fighterText, rangeText, unitText } from '../wording';

export interface Entry {
  title: string;
  /** The answer itself, where it fits on a line. */
  detail: string;
  address: string;
  /** The game's icon markup, which players paste from profiles. */
  token?: string;
}

export type ToolName = { id: ToolId; name: string; gives: string };

/** Everything that has a name in the almanac. */
export function catalogueOf(rules: AlmanacRules, tools: readonly ToolName[]): Entry[] {
  return [
    ...tools.map(({ id, name, gives }) => ({ title: name, detail: gives, address: pathOf(id) })),
    ...terrainEntries(rules),
    ...troopEntries(rules),
    ...herbEntries(rules),
    ...cityEntries(rules),
    ...sizesOf(rules).map((size) => ({
      title: size.name,
      detail: `An army of ${rangeText(size)}`,
      address: addressOf(sizeForm, { count: size.min }),
    })),
    ...townSteps(rules).map(({ town, total }) => ({
      title: `Town ${town}`,
      detail: `Needs a population of ${formatNumber(total)}`,
      address: pathOf('population'),
    })),
  ];
}

function terrainEntries(rules: AlmanacRules): Entry[] {
  const form = terrainForm(rules);
  const terrains = rules.terrains.map((terrain) => ({
    title: terrain.name,
    detail: `Best in attack: ${bestClassText(rules, terrain, 'attack')} · in defence: ${bestClassText(rules, terrain, 'defence')}`,
    address: addressOf(form, { terrain }),
  }));
  const gear = rules.gear.map(({ name, set, race, token }) => {
    const gearSet = rules.gearSets.find(({ id }) => id === set)!;
    const terrain = rules.terrains.find(({ id }) => gearSet.terrains.includes(id));
    return {
      title: name,
      detail: `Gear · ${gearSet.name}${race ? ` · ${race} only` : ''}`,
      address: addressOf(form, { terrain, race: race ?? undefined }),
      token: `[@c=${token}]`,
    };
  });
  return [...terrains, ...gear];
}

function troopEntries(rules: AlmanacRules): Entry[] {
  const form = huntForm(rules);
  return troopKinds(rules).map((kind) => {
    const fighter = kind.members.find(({ id }) => id === kind.id);
    const against = addressOf(form, { enemy: [{ ...form.inputs.enemy.fresh, kind }] });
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
      address: isUnit ? addressOf(form, { unit: fighter }) : against,
      token: `[@i=5|${fighter.token}]`,
    };
  });
}

function herbEntries({ herbs }: AlmanacRules): Entry[] {
  return (['herb', 'tile'] as const).flatMap((by) =>
    herbSitesBy(herbs, by).map(([title, sites]) => {
      const names = sites.map((site) => (by === 'herb' ? site.tile : site.herb));
      const conditions = new Set(sites.map(conditionsOf));
      const shared =
        conditions.size === 1 && !conditions.has('') ? ` (${[...conditions].join()})` : '';
      return {
        title,
        detail: `${by === 'herb' ? 'Grows on' : 'Bears'} ${names.join(', ')}${shared}`,
        address: addressOf(herbsForm, { by, find: title }),
      };
    }),
  );
}

function cityEntries(rules: AlmanacRules): Entry[] {
  const form = cityForm(rules);
  const cities = rules.specialisations.map((city) => ({
    title: `${city.name} city`,
    detail: `${city.foodPlots} food, ${city.otherPlots} ${[city.resource, city.orResource].filter(Boolean).join(' or ')}`,
    address: addressOf(form, { city }),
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
      address: addressOf(form, { city: homes[0] }),
    };
  });
  return [...cities, ...buildings];
}

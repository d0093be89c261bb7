import type { CityRules } from '../../data/city-schema';
import { unused } from '../sheets/rows';
import { numberOf, phrase, type Reading } from './lines';

export interface Page {
  rules: CityRules;
  /** Whether each role, by id, may build as things stand. */
  mayBuild: Map<string, boolean>;
}

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function idFor(name: string, rows: readonly { id: string }[]): string {
  const words = name
    .normalize('NFD')
    .replaceAll(/\p{M}|['’]/gu, '')
    .toLowerCase();
  const id = words.match(/[a-z\d]+/g)?.join('-') ?? '';
  const taken = rows.map((row) => row.id);
  return unused(/^[a-z]/.test(id) ? id : `new-${id || 1}`, '-', taken);
}

const LENGTH = '#(?:(?: ?[-–—] ?| to | or )#)? letters';

/** The sentences outside the buildings, each under the name of what it settles. */
export const FACTS: Record<string, Reading<Page>> = {
  'the price of a charter': [
    phrase('Founding a guild costs # gold'),
    ({ rules }, gold) => (rules.charter.gold = numberOf(gold)),
  ],
  'names, tags and kinds of guild': [
    phrase(`The name is ${LENGTH}, the tag is ${LENGTH},? and the kind is one of (.*?[^,])`),
    ({ rules: { charter } }, nameMin, nameMax, tagMin, tagMax, kinds) => {
      charter.nameLength = { min: numberOf(nameMin), max: numberOf(nameMax ?? nameMin) };
      charter.tagLength = { min: numberOf(tagMin), max: numberOf(tagMax ?? tagMin) };
      charter.kinds = kinds.split(/,? or |, /);
    },
  ],
  'the price of the Cornerstone': [
    phrase('Planting the Cornerstone costs # gold'),
    ({ rules }, gold) => (rules.land.cornerstoneGold = numberOf(gold)),
  ],
  'who may build': [
    phrase('(?:The|An?) (.{1,80}?) may (not )?build'),
    ({ rules: { permissions }, mayBuild }, name, not) => {
      const { roles } = permissions;
      const known = roles.find((role) => isSameName(role.name, name));
      const id = known?.id ?? idFor(name, roles);
      if (!known) roles.push({ id, name, build: 'no', plant: false, raiseCityRank: false });
      mayBuild.set(id, !not);
    },
  ],
  'who raises the city rank': [
    phrase(
      'City-rank upgrades stay with the (.+?)(?: even when the build flag is opened to officers)?',
    ),
    ({ rules: { permissions } }, name) => {
      if (!permissions.roles.some((role) => isSameName(role.name, name))) return false;
      for (const role of permissions.roles) role.raiseCityRank = isSameName(role.name, name);
      return true;
    },
  ],
  "the officers' flag": [
    phrase('Officers may build is (on|off)'),
    ({ rules }, state) => void (rules.permissions.officersMayBuild = isSameName(state, 'on')),
  ],
  "the plot's limit": [
    phrase('A plot holds at most # buildings?'),
    ({ rules }, limit) => (rules.land.buildingLimit = numberOf(limit)),
  ],
};

/** What the page says that is no figure, and that the engine does already. */
export const NO_FIGURE = [
  'Guild[ -]city',
  'Charter|Plots|Who may build|City ranks|Buildings',
  'Generated\\W+edit game data, not this page',
  'Membership sits on the account, so every character on that account shares the guild',
  'You have to be standing on the plot',
].map((pattern) => phrase(`(?:${pattern})`));

/** A role that follows the officers' flag goes on doing so while the page agrees with the flag. */
export function settleRoles({ rules: { permissions }, mayBuild }: Page): void {
  for (const role of permissions.roles) {
    const may = mayBuild.get(role.id);
    const followsFlag =
      role.build === 'with-officers-flag' && (!may || permissions.officersMayBuild);
    if (may !== undefined && !followsFlag) role.build = may ? 'yes' : 'no';
  }
}

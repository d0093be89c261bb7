import type { BuildingType, CityRules } from '../../data/city-schema';
import { capitalised } from '../../words';
import { nextCode } from '../sheets/rows';
import { isSame } from '../../same';
import { numberOf, phrase, type PageLine, type Reading } from './lines';
import { idFor, isSameName } from './sentences';
import { withMentionedRows, type Doubts } from './tables';

const FIGURES = {
  ranks: 'sizes and prices',
  maxByCityRank: 'maxima',
  refundPercent: 'refund',
  rubbleSeconds: 'rubble',
  countGroup: 'count group',
};
type Figure = keyof typeof FIGURES;

/** A building as far as the page has told of it. */
export interface BuildingEntry {
  heading: PageLine;
  unlocksAt?: number;
  figures: Partial<Pick<BuildingType, Figure>>;
}

const RANK = phrase('r# # ?[×x] ?# for # gold \\(city rank #\\)');
const MAXIMUM = phrase('#: ?#');

/** The numbers of each item, if every item fits the pattern and they are numbered 1, 2, 3… */
function numbered(items: string[], pattern: RegExp): number[][] | undefined {
  const rows = items.map((item) => pattern.exec(item)?.slice(1).map(numberOf) ?? []);
  return rows.every(([number], index) => number === index + 1) ? rows : undefined;
}

/** A figure that is given twice belongs to another building, whose name we have missed. */
function setOnce<Key extends Figure>(
  entry: BuildingEntry,
  key: Key,
  value?: BuildingType[Key],
): boolean {
  if (value === undefined || key in entry.figures) return false;
  entry.figures[key] = value;
  return true;
}

export const UNLOCKS = phrase('Unlocks at city rank #');

export const BUILDING_FACTS: Reading<BuildingEntry>[] = [
  [UNLOCKS, (entry, rank) => entry.unlocksAt === undefined && (entry.unlocksAt = numberOf(rank))],
  [
    phrase('(r1 .+)'),
    (entry, list) => {
      const ranks = numbered(list.split(/; ?/), RANK)?.map(([, width, depth, gold, cityRank]) => ({
        width: width!,
        depth: depth!,
        gold: gold!,
        cityRank: cityRank!,
      }));
      return setOnce(entry, 'ranks', ranks);
    },
  ],
  [
    phrase('Max count by city rank: (.+)'),
    (entry, list) => {
      const maxima = numbered(list.split(/, ?(?=\d+:)/), MAXIMUM)?.map(([, most]) => most!);
      return setOnce(entry, 'maxByCityRank', maxima);
    },
  ],
  [
    phrase('Refund # ?% of the gold spent on the ranks built'),
    (entry, percent) => setOnce(entry, 'refundPercent', numberOf(percent)),
  ],
  [
    phrase('Rubble lasts # seconds?'),
    (entry, seconds) => setOnce(entry, 'rubbleSeconds', numberOf(seconds)),
  ],
  [
    phrase('(?:No|Shares the ([a-z][\\w -]{0,60})) count group'),
    (entry, group) => setOnce(entry, 'countGroup', group ? idFor(group, []) : null),
  ],
];

/** Puts the page's buildings in place of the rules', and remarks on what it had to assume. */
export function storeBuildings(rules: CityRules, entries: BuildingEntry[], doubts: Doubts): void {
  const old = rules.buildings;
  const unclaimed = old.filter(
    ({ name }) => !entries.some(({ heading }) => isSameName(heading.text, name)),
  );
  const { remarks } = doubts;
  const found: BuildingType[] = [];
  for (const entry of entries) {
    const { heading, unlocksAt, figures } = entry;
    const name = heading.text;
    const known = old.find((type) => isSameName(type.name, name)) ?? takeRenamed(unclaimed, entry);
    const missing = Object.entries(FIGURES).flatMap(([key, words]) =>
      key in figures ? [] : [words],
    );
    if (found.some((type) => isSameName(type.name, name)) || (!known && missing.length > 0)) {
      const cause = known ? 'is on the page twice' : `is new, and lacks its ${missing.join(', ')}`;
      remarks.push(`${name} (line ${heading.number}) ${cause}, so it is left out.`);
      continue;
    }
    const type = {
      ...(known ?? newType(name, [...old, ...found])),
      name,
      ...figures,
    } as BuildingType;
    const [first, ...later] = type.ranks;
    const cityRank = Math.max(first!.cityRank, unlocksAt ?? 1);
    if (unlocksAt !== undefined && unlocksAt !== first!.cityRank) {
      const conflict = `unlocks at city rank ${unlocksAt}, but its rank 1 needs city rank ${first!.cityRank}`;
      remarks.push(`${name} (line ${heading.number}) ${conflict}. The draft takes the later one.`);
    }
    type.ranks = [{ ...first!, cityRank }, ...later];
    found.push(type);
    if (missing.length > 0) remarks.push(`${name} keeps its ${missing.join(', ')}.`);
    if (!known)
      remarks.push(`${name} is new. The page gives no siege role, so it has “${type.role}”.`);
  }
  const updated = old.map((type) => found.find(({ id }) => id === type.id) ?? type);
  rules.buildings = withMentionedRows(found, updated, ({ name }) => name, doubts);
  for (const type of rules.buildings) {
    const { countGroup: id, rotatesTo } = type;
    if (!rules.buildings.some((other) => other.id === rotatesTo)) type.rotatesTo = null;
    if (id && !rules.countGroups.some((group) => group.id === id)) {
      rules.countGroups.push({ id, name: capitalised(id.replaceAll('-', ' ')) });
    }
  }
}

/** A building that has lost its name, and whose every figure a new name has, was renamed. */
function takeRenamed(
  unclaimed: BuildingType[],
  { figures }: BuildingEntry,
): BuildingType | undefined {
  const index = unclaimed.findIndex((type) =>
    (Object.keys(FIGURES) as Figure[]).every((key) => isSame(type[key], figures[key])),
  );
  return index < 0 ? undefined : unclaimed.splice(index, 1)[0];
}

/** What the page does not tell comes from a building of the role that the name suggests. */
function newType(name: string, others: BuildingType[]): Partial<BuildingType> {
  const word = /\b(tower|wall|gate|shrine|barracks)\b/i.exec(name)?.[1]?.toLowerCase() ?? 'none';
  const peer = others.find(({ role }) => role === word);
  const { category = 'town', role = 'none', health = null } = peer ?? {};
  const identity = { id: idFor(name, others), code: nextCode(others), name, category, role };
  // In the order of the file's fields.
  const figures = Object.fromEntries(Object.keys(FIGURES).map((key) => [key, null]));
  return { ...identity, ...figures, rotatesTo: null, health };
}

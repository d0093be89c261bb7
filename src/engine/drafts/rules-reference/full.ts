import { groupName } from '../../city/counts';
import type { CityRules } from '../../data/city-schema';
import { formatNumber } from '../../words';
import { goldToReachRanks } from '../impact/rank-gold';
import { escapeMarkdown, markdownTable } from '../markdown';
import { valueInWords } from '../naming';
import { siegeChapters } from './siege-chapters';
import type { DataSet } from '../values';

export interface Chapter {
  title: string;
  text?: string;
  /** The first row is the header. */
  table: string[][];
}

const BUILD_WORDS = { yes: 'yes', no: 'no', 'with-officers-flag': "with the officers' flag" };

/** The rules for a player to look up. `rules` must be the city's part of `data`. */
export function referenceOf(rules: CityRules, data: DataSet): Chapter[] {
  return [...foundingChapters(rules), ...buildingChapters(rules), ...siegeChapters(data)];
}

export function referenceMarkdown(chapters: readonly Chapter[]): string {
  const preface =
    'Written by `bastide docs --full` from the game data, so change the data and run that again.';
  return ['# Rules reference', preface, ...chapters.flatMap(chapterBlocks)].join('\n\n');
}

export function chapterBlocks({ title, text, table }: Chapter): string[] {
  return [`## ${title}`, ...(text ? [escapeMarkdown(text)] : []), markdownTable(table)];
}

function tableOf(header: string[], rows: unknown[][]): string[][] {
  return [header, ...rows.map((row) => row.map(valueInWords))];
}

export function foundingChapters(rules: CityRules): Chapter[] {
  const { charter, land, plots, permissions, cityRanks } = rules;
  const { nameLength: name, tagLength: tag } = charter;
  const totals = goldToReachRanks(rules);
  return [
    {
      title: 'Charter',
      text: `A charter is ${formatNumber(charter.gold)} gold. A name takes ${name.min} to ${name.max} characters and a tag ${tag.min} to ${tag.max}. Kinds of guild: ${charter.kinds.join(', ')}.`,
      table: tableOf(
        ['Crest', 'Colour'],
        charter.crests.map((crest) => [crest.name, crest.colour]),
      ),
    },
    {
      title: 'Plots',
      text: `The Cornerstone is ${formatNumber(land.cornerstoneGold)} gold, and is planted from within ${land.standWithin} tiles of the plot's position. The limit for one plot is ${formatNumber(land.buildingLimit)} buildings.`,
      table: tableOf(
        ['Plot', 'Zone', 'x', 'z', 'Approached from'],
        plots.map(({ id, zone, x, z, gateSide }) => [id, zone, x, z, gateSide]),
      ),
    },
    {
      title: 'Roles',
      text: `The officers' flag starts ${permissions.officersMayBuild ? 'on' : 'off'}.`,
      table: tableOf(
        ['Role', 'Builds', 'Plants', 'Raises the city rank'],
        permissions.roles.map((role) => [
          role.name,
          BUILD_WORDS[role.build],
          role.plant,
          role.raiseCityRank,
        ]),
      ),
    },
    {
      title: 'City ranks',
      text: `The land is a ${land.radiusShape}. The last column adds up the charter, the Cornerstone, the rank-ups and the Hall that they need.`,
      table: tableOf(
        ['Rank', 'Radius', 'Gold', 'Hall rank needed', 'Gold from nothing'],
        cityRanks.map(({ radius, gold, hallRank }, index) => [
          index + 1,
          radius,
          gold,
          hallRank || null,
          totals[index],
        ]),
      ),
    },
  ];
}

function buildingChapters(rules: CityRules): Chapter[] {
  const { buildings, cityRanks } = rules;
  return [
    {
      title: 'Buildings',
      text: "Each price is for one rank of the building. The refund is a share of all the building's ranks.",
      table: tableOf(
        ['Building', 'Size', 'Gold', 'From city rank', 'Refund', 'Rubble', 'Siege role'],
        buildings.flatMap(({ name, ranks, refundPercent, rubbleSeconds, role }) =>
          ranks.map(({ width, depth, gold, cityRank }, index) => [
            ranks.length > 1 ? `${name} rank ${index + 1}` : name,
            `${width}×${depth}`,
            gold,
            cityRank,
            `${refundPercent} %`,
            `${rubbleSeconds} s`,
            role,
          ]),
        ),
      ),
    },
    {
      title: 'Maxima',
      text: 'One more of a building needs its whole count group to be under that building’s maximum.',
      table: tableOf(
        ['Building', ...cityRanks.map((_, index) => `Rank ${index + 1}`), 'Count group'],
        buildings.map((type) => [
          type.name,
          ...type.maxByCityRank,
          type.countGroup && groupName(rules, type),
        ]),
      ),
    },
  ];
}

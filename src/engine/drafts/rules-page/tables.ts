import type { CityRules, Plot } from '../../data/city-schema';
import { nextCode } from '../sheets/rows';
import { numberOf, phrase, type Line } from './lines';

/** Rows are read only under a header that we know, since the order of their columns rests on it. */
export interface PageTable {
  subject: string;
  header: RegExp;
  row: RegExp;
  /** Puts the rows into the rules. `unread` are the lines that may hold others. */
  store: (rules: CityRules, rows: string[][], unread: readonly Line[]) => void;
}

/** A row that the page lacks is gone from the game, unless a line that we cannot read names it. */
export function withDoubtful<Row>(
  found: Row[],
  old: readonly Row[],
  nameOf: (row: Row) => string,
  unread: readonly Line[],
): Row[] {
  const rows = [...found];
  old.forEach((row, index) => {
    const name = nameOf(row).toLowerCase();
    const isFound = found.some((other) => nameOf(other).toLowerCase() === name);
    const isNamed = unread.some(({ text }) => text.toLowerCase().includes(name));
    if (!isFound && isNamed) rows.splice(index, 0, row);
  });
  return rows;
}

const ID = '([a-z][a-z\\d-]*)';

export const PAGE_TABLES: PageTable[] = [
  {
    subject: 'the crests',
    header: phrase('Crest Id Colou?r'),
    row: phrase(`(.{1,80}) ${ID} (\\x23[\\da-f]{6})`),
    store({ charter }, rows, unread) {
      const found = rows.map(([name, id, colour]) => ({
        id: id!.toLowerCase(),
        name: name!,
        colour: colour!,
      }));
      charter.crests = withDoubtful(found, charter.crests, ({ id }) => id, unread);
    },
  },
  {
    subject: 'the plots',
    header: phrase('Plot Zone Tiles Gate'),
    row: phrase(`${ID} (.{1,80}) (-?\\d+), ?(-?\\d+) ([+-][xz])`),
    store(rules, rows, unread) {
      let code = nextCode(rules.plots);
      const found = rows.map(([id, zone, x, z, side]) => ({
        id: id!.toLowerCase(),
        code: rules.plots.find((plot) => plot.id === id!.toLowerCase())?.code ?? code++,
        zone: zone!,
        x: Number(x),
        z: Number(z),
        gateSide: side!.toLowerCase() as Plot['gateSide'],
      }));
      rules.plots = withDoubtful(found, rules.plots, ({ id }) => id, unread);
    },
  },
  {
    subject: 'the city ranks',
    header: phrase('Rank Radius \\(tiles\\) Upgrade gold Hall rank needed Cornerstone'),
    row: phrase('([1-9]\\d?) # # (?:[-–—]|#) (\\S+)'),
    store(rules, rows, unread) {
      const ranks = unread.some(({ text }) => /^\d+ /.test(text)) ? [...rules.cityRanks] : [];
      for (const [rank, radius, gold, hallRank, cornerstone] of rows) {
        ranks[Number(rank) - 1] = {
          radius: numberOf(radius),
          gold: numberOf(gold),
          hallRank: numberOf(hallRank),
          cornerstone: cornerstone!,
        };
      }
      // A rank that the page skips keeps its row, or else repeats the next that it gives.
      rules.cityRanks = Array.from(
        ranks,
        (rank, index) => rank ?? rules.cityRanks[index] ?? ranks.slice(index).find(Boolean),
      );
    },
  },
];

import type { CityRules, Plot } from '../../data/city-schema';
import { nextCode } from '../sheets/rows';
import { numberOf, phrase, type PageLine } from './lines';

/** Rows are read only under a header that we know, since the order of their columns rests on it. */
export interface PageTable {
  subject: string;
  header: RegExp;
  row: RegExp;
  /** Puts the rows into the rules. */
  store: (rules: CityRules, rows: string[][], doubts: Doubts) => void;
}

export interface Doubts {
  /** The lines that were not understood, and so may hold more rows. */
  unread: readonly PageLine[];
  /** Takes a sentence on each thing that had to be assumed. */
  remarks: string[];
}

/** A row that the page lacks is gone from the game, unless a line that we cannot read names it. */
export function withMentionedRows<Row>(
  found: Row[],
  old: readonly Row[],
  nameOf: (row: Row) => string,
  { unread, remarks }: Doubts,
): Row[] {
  const rows = [...found];
  old.forEach((row, index) => {
    const name = nameOf(row).toLowerCase();
    const isFound = found.some((other) => nameOf(other).toLowerCase() === name);
    const line = isFound ? undefined : unread.find(({ text }) => mentions(text, nameOf(row)));
    if (!line) return;
    rows.splice(index, 0, row);
    remarks.push(
      `${nameOf(row)} is not listed, but is kept, since line ${line.number} may be about it.`,
    );
  });
  return rows;
}

/** As whole words. Within a sentence a name has its capitals: "as well" does not name the Well. */
function mentions(text: string, name: string): boolean {
  const words = (each: string): string => ` ${each.match(/[\p{L}\d]+/gu)?.join(' ')} `;
  const [line, sought] = [words(text), words(name)];
  const isHeading = !text.endsWith('.') && line.toLowerCase().startsWith(sought.toLowerCase());
  return isHeading || line.includes(sought);
}

const ID = '([a-z][a-z\\d-]*)';

export const PAGE_TABLES: PageTable[] = [
  {
    subject: 'the crests',
    header: phrase('Crest Id Colou?r'),
    row: phrase(`(.{1,80}) ${ID} (\\x23[\\da-f]{6})`),
    store({ charter }, rows, doubts) {
      const found = rows.map(([name, id, colour]) => ({
        id: id!.toLowerCase(),
        name: name!,
        colour: colour!,
      }));
      charter.crests = withMentionedRows(found, charter.crests, ({ id }) => id, doubts);
    },
  },
  {
    subject: 'the plots',
    header: phrase('Plot Zone Tiles Gate'),
    row: phrase(`${ID} (.{1,80}) (-?\\d+), ?(-?\\d+) ([+-][xz])`),
    store(rules, rows, doubts) {
      let code = nextCode(rules.plots);
      const found = rows.map(([id, zone, x, z, side]) => ({
        id: id!.toLowerCase(),
        code: rules.plots.find((plot) => plot.id === id!.toLowerCase())?.code ?? code++,
        zone: zone!,
        x: Number(x),
        z: Number(z),
        gateSide: side!.toLowerCase() as Plot['gateSide'],
      }));
      rules.plots = withMentionedRows(found, rules.plots, ({ id }) => id, doubts);
    },
  },
  {
    subject: 'the city ranks',
    header: phrase('Rank Radius \\(tiles\\) Upgrade gold Hall rank needed Cornerstone'),
    row: phrase('([1-9]\\d?) # # (?:[-–—]|#) (\\S+)'),
    store(rules, rows, { unread, remarks }) {
      const ranks = unread.some(({ text }) => /^\d+ /.test(text)) ? [...rules.cityRanks] : [];
      for (const [rank, radius, gold, hallRank, cornerstone] of rows) {
        ranks[Number(rank) - 1] = {
          radius: numberOf(radius),
          gold: numberOf(gold),
          hallRank: numberOf(hallRank),
          cornerstone: cornerstone!,
        };
      }
      for (const index of ranks.keys()) {
        if (rows.some(([rank]) => Number(rank) === index + 1)) continue;
        remarks.push(`City rank ${index + 1} is not listed, so check its figures.`);
      }
      // A rank that the page skips keeps its row, or else repeats the next that it gives.
      rules.cityRanks = Array.from(
        ranks,
        (rank, index) => rank ?? rules.cityRanks[index] ?? ranks.slice(index).find(Boolean),
      );
    },
  },
];

import type { CityRules } from '../../data/city-schema';
import { refuseOversize } from '../../documents/json';
import { InputError } from '../../input-error';
import { cityDataOf } from '../registry';
import type { DataSet } from '../values';
import { BUILDING_FACTS, storeBuildings, UNLOCKS, type BuildingEntry } from './buildings';
import { linesOf, PAGE_MEGABYTES, readWith, sentencesOf, type PageLine } from './lines';
import { FACTS, NO_FIGURE, settleRoles, type Page } from './sentences';
import { PAGE_TABLES, type PageTable } from './tables';

export interface ImportedPage {
  /** The city's tables. They are not checked: the linter does that. */
  data: DataSet;
  /** Each line or sentence that was not understood. */
  unread: PageLine[];
  /** What the page left out, and what was assumed in its place. */
  remarks: string[];
}

interface PageContents {
  rows: Map<PageTable, string[][]>;
  entries: BuildingEntry[];
  settled: Set<unknown>;
  unread: PageLine[];
}

const LONGEST_NAME = 80;

/** The city rules as the game's page has them. What the page does not say stays as it is in `rules`. */
export function importRulesPage(rules: CityRules, source: string, text: string): ImportedPage {
  refuseOversize(source, new TextEncoder().encode(text).length, PAGE_MEGABYTES);
  if (text.trim() === '') throw new InputError(source, 'is empty');
  if (text.includes('\uFFFD')) throw new InputError(source, 'is not UTF-8 text. Save it as UTF-8');
  const page: Page = { rules: structuredClone(rules), mayBuild: new Map() };
  const { rows, entries, settled, unread } = readLines(page, linesOf(source, text));
  const tables = PAGE_TABLES.filter((table) => rows.get(table)?.length);
  if (settled.size + tables.length + entries.length === 0) {
    throw new InputError(source, "is not the game's guild city page: no line of it states a rule");
  }

  settleRoles(page);
  const remarks: string[] = [];
  for (const table of tables) table.store(page.rules, rows.get(table)!, { unread, remarks });
  if (entries.length > 0) storeBuildings(page.rules, entries, { unread, remarks });
  const unsaid = [
    ...Object.keys(FACTS).filter((subject) => !settled.has(FACTS[subject])),
    ...PAGE_TABLES.filter((table) => !tables.includes(table)).map(({ subject }) => subject),
    ...(entries.length > 0 ? [] : ['the buildings']),
  ];
  if (unsaid.length > 0)
    remarks.unshift(`Not found on the page, and so unchanged: ${unsaid.join('; ')}.`);
  return { data: cityDataOf(page.rules), unread, remarks };
}

function readLines(page: Page, lines: PageLine[]): PageContents {
  const found: PageContents = { rows: new Map(), entries: [], settled: new Set(), unread: [] };
  const facts = Object.values(FACTS);
  let table: PageTable | undefined;
  let entry: BuildingEntry | undefined;

  lines.forEach((line, index) => {
    const headed = PAGE_TABLES.find(({ header }) => header.test(line.text));
    const cells = table?.row.exec(line.text)?.slice(1);
    const rows = table && found.rows.get(table);
    if (headed) found.rows.set((table = headed), found.rows.get(headed) ?? []);
    else if (cells && !rows!.some(([first]) => first === cells[0])) rows!.push(cells);
    else if (isBuildingName(line, lines[index + 1])) {
      found.entries.push((entry = { heading: line, figures: {} }));
    } else {
      for (const sentence of sentencesOf(line)) {
        // A second "Unlocks…" begins a building whose name we have missed.
        if (entry?.unlocksAt !== undefined && UNLOCKS.test(sentence.text)) entry = undefined;
        const fact = readWith(facts, page, sentence.text);
        if (fact) found.settled.add(fact);
        else if (NO_FIGURE.some((pattern) => pattern.test(sentence.text))) table = undefined;
        else if (!entry || !readWith(BUILDING_FACTS, entry, sentence.text))
          found.unread.push(sentence);
      }
    }
  });
  return found;
}

/** A short line that is no sentence, before a line that begins as a building's paragraph may. */
function isBuildingName({ text }: PageLine, next?: PageLine): boolean {
  const isTitle = NO_FIGURE.some((pattern) => pattern.test(text));
  const isFigure = BUILDING_FACTS.some(([pattern]) => pattern.test(text));
  if (!next || isTitle || isFigure || text.length > LONGEST_NAME || text.endsWith('.'))
    return false;
  return sentencesOf(next).some((each) =>
    BUILDING_FACTS.some(([pattern]) => pattern.test(each.text)),
  );
}

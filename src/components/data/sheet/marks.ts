import type { Difference } from '../../../engine/drafts/diff';
import type { LintFinding } from '../../../engine/drafts/lint/finding';
import { valueInWords } from '../../../engine/drafts/naming';
import type { Path } from '../../../engine/drafts/values';

export function keyOf(path: Path): string {
  return path.join('\n');
}

function prefixesOf(path: Path): string[] {
  return path.map((_, depth) => keyOf(path.slice(0, depth + 1)));
}

export function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, depth) => step === path[depth]);
}

/** Finds the first item that is at a path, or anywhere within it. */
function indexWithin<T>(
  items: readonly T[],
  pathOf: (item: T) => Path,
): (path: Path) => T | undefined {
  const entries = items
    .toReversed()
    .flatMap((item) => prefixesOf(pathOf(item)).map((key) => [key, item] as const));
  const index = new Map(entries);
  return (path) => index.get(keyOf(path));
}

export interface Marks {
  /** "Was 12", for a cell that the draft has changed. */
  change: (cell: Path) => string | undefined;
  finding: (cell: Path) => LintFinding | undefined;
}

export function changeMarks(differences: readonly Difference[]): Marks['change'] {
  const within = indexWithin(differences, ({ at }) => at);
  const added = new Set(differences.flatMap(({ at, op }) => (op === 'add' ? [keyOf(at)] : [])));
  return (cell) => {
    if (prefixesOf(cell).some((key) => added.has(key))) return 'New';
    const found = within(cell);
    if (!found) return undefined;
    const isWhole = found.at.length === cell.length && found.was !== undefined;
    return isWhole ? `Was ${valueInWords(found.was)}` : 'Changed';
  };
}

export function findingMarks(findings: readonly LintFinding[]): Marks['finding'] {
  return indexWithin(findings, ({ path }) => path);
}

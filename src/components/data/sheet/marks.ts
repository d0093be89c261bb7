import type { Difference } from '../../../engine/drafts/diff';
import type { LintFinding } from '../../../engine/drafts/lint/finding';
import { valueInWords } from '../../../engine/drafts/naming';
import type { Path } from '../../../engine/drafts/values';

export function keyOf(path: Path): string {
  return path.join('\n');
}

function isWithin(path: Path, outer: Path): boolean {
  return outer.every((step, depth) => step === path[depth]);
}

/** Whether either path lies within the other. */
export function pathsOverlap(a: Path, b: Path): boolean {
  return a.length > b.length ? isWithin(a, b) : isWithin(b, a);
}

/** "Was 12", for a cell that the draft has changed. */
export function changeMark(differences: readonly Difference[], cell: Path): string | undefined {
  if (differences.some(({ at, op }) => op === 'add' && isWithin(cell, at))) return 'New';
  const found = differences.find(({ at }) => isWithin(at, cell));
  if (!found) return undefined;
  const isWhole = found.at.length === cell.length && found.was !== undefined;
  return isWhole ? `Was ${valueInWords(found.was)}` : 'Changed';
}

export function findingWithin(
  findings: readonly LintFinding[],
  outer: Path,
): LintFinding | undefined {
  return findings.find(({ path }) => isWithin(path, outer));
}

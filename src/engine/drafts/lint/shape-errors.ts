import * as z from 'zod/mini';
import { describeIssue } from '../../documents/schema-issue';
import { lowestBy } from '../../lists';
import type { DataTable } from '../registry';
import type { DataSet, Path } from '../values';

export interface ShapeError {
  path: Path;
  cause: string;
  /** A list or a row is something else, so no rule can walk the table. */
  isStructural: boolean;
}

const CONTAINERS = new Set(['array', 'tuple', 'object', 'record']);

/** All that a table's schema has against it, each at the cell that is to be mended. */
export function shapeErrors(data: DataSet, { file, schema }: DataTable): ShapeError[] {
  const result = z.safeParse(schema, data[file], { reportInput: true, error: describeIssue });
  return (result.error?.issues ?? []).flatMap((issue) => errorsOf(issue, [file]));
}

function errorsOf(issue: z.core.$ZodIssue, within: Path): ShapeError[] {
  const path = [...within, ...(issue.path as Path)];
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    // Of a rect, an oval and a polygon, the row means the one whose cell is filled.
    const meant = lowestBy(issue.errors, (issues) => strayFieldsIn(issues).length)!;
    return meant.flatMap((inner) => errorsOf(inner, path));
  }
  if (issue.code === 'unrecognized_keys') {
    const cause = 'has no place in this row, and must be empty';
    return issue.keys.map((key) => ({ path: [...path, key], cause, isStructural: false }));
  }
  const isStructural = issue.code === 'invalid_type' && CONTAINERS.has(issue.expected);
  return [{ path, cause: issue.message, isStructural }];
}

function strayFieldsIn(issues: readonly z.core.$ZodIssue[]): string[] {
  return issues.flatMap((issue) => (issue.code === 'unrecognized_keys' ? issue.keys : []));
}

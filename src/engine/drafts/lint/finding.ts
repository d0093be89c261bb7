import * as z from 'zod/mini';
import type { Path } from '../values';

export type ErrorCode =
  | 'invalid'
  | 'dangling-reference'
  | 'unreachable-rank'
  | 'unplaceable-building'
  | 'unwalkable-structure'
  | 'size-label-gap';

export type WarningCode =
  | 'falling-maximum'
  | 'falling-radius'
  | 'too-few-walls'
  | 'unreachable-limit'
  | 'uneven-count-group';

export interface LintFinding {
  severity: 'error' | 'warning';
  code: ErrorCode | WarningCode;
  path: Path;
  message: string;
  /** The message without its subject, for beside the value. */
  brief?: string;
}

export function error(code: ErrorCode, path: Path, message: string): LintFinding {
  return { severity: 'error', code, path, message };
}

export function warning(code: WarningCode, path: Path, message: string): LintFinding {
  return { severity: 'warning', code, path, message };
}

export function errorsIn(findings: readonly LintFinding[]): LintFinding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

/** "buildings.json: [3].countGroup", as the loaders' errors have it. */
export function formatPath([file, ...steps]: Path): string {
  return [file, z.core.toDotPath(steps)].filter(Boolean).join(': ');
}

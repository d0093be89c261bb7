import type * as z from 'zod/mini';
import { countOf, formatNumber } from '../words';

const TYPE_WORDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of fields',
  record: 'a set of fields',
};
const UNITS: Record<string, [one: string, many?: string]> = {
  array: ['entry', 'entries'],
  string: ['character'],
};
const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  if (value === null || value === '') return 'empty';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a set of fields';
  if (typeof value === 'number' && !Number.isFinite(value)) return 'out of range';
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

type OutOfBounds = z.core.$ZodRawIssue<z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall>;

function bound(word: string, limit: number | bigint, { origin, input }: OutOfBounds): string {
  const unit = UNITS[origin];
  if (!unit) return `must be ${word} ${formatNumber(Number(limit))}, but is ${quote(input)}`;
  const { length } = input as string;
  if (length === 0 && limit === 1) return 'cannot be empty';
  return `must have ${word} ${countOf(Number(limit), ...unit)}, but has ${formatNumber(length)}`;
}

/** A schema failure in a player's words. A schema's own message wins over this. */
export function describeIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, but is ${quote(issue.input)}`;
    case 'invalid_value':
      return `must be ${issue.values.map(quote).join(' or ')}, but is ${quote(issue.input)}`;
    case 'too_big':
      return bound(issue.inclusive === false ? 'less than' : 'at most', issue.maximum, issue);
    case 'too_small':
      return bound(issue.inclusive === false ? 'more than' : 'at least', issue.minimum, issue);
    case 'unrecognized_keys':
      return `has the unknown field ${issue.keys.map(quote).join(', ')}`;
    default:
      return `cannot be ${quote(issue.input)}`;
  }
}

/** A place in a document for someone who never sees its file: "alliances 1, groups 3, area skill". */
export function placeInWords(path: readonly PropertyKey[]): string {
  const words = path.map((step) =>
    typeof step === 'number'
      ? ` ${step + 1}`
      : `, ${String(step).replaceAll(/[A-Z]/g, ' $&').toLowerCase()}`,
  );
  return words.join('').replace(/^,? /, '');
}

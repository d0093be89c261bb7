import type * as z from 'zod/mini';
import { formatNumber } from '../words';

const TYPE_WORDS: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};
const UNITS: Record<string, string> = { array: ' entries', string: ' characters' };
const LONGEST_QUOTE = 40;

function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function bound(word: string, limit: number | bigint, origin: string, input: unknown): string {
  const unit = UNITS[origin];
  const rule = `${word} ${formatNumber(Number(limit))}`;
  return unit
    ? `must have ${rule}${unit}, but has ${formatNumber((input as string).length)}`
    : `must be ${rule}, but is ${quote(input)}`;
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
      return bound('at most', issue.maximum, issue.origin, issue.input);
    case 'too_small':
      return bound('at least', issue.minimum, issue.origin, issue.input);
    case 'unrecognized_keys':
      return `has the unknown field ${issue.keys.map(quote).join(', ')}`;
    default:
      return `cannot be ${quote(issue.input)}`;
  }
}

import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { formatNumber } from '../words';
import { describeIssue } from './schema-issue';

/** Called with a file's size before it is read, so that the refusal is quick. */
export function refuseOversize(source: string, bytes: number, megabytes: number): void {
  if (bytes > megabytes * 1_000_000) {
    const size = formatNumber(bytes);
    throw new InputError(source, `is ${size} bytes, over the limit of ${megabytes} MB`);
  }
}

export function parseJson(source: string, text: string): unknown {
  if (text.trim() === '') throw new InputError(source, 'is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    // The parser quotes the input, which may be binary.
    const printable = message.replaceAll(/[\p{Cc}\uFFFD]/gu, ' ');
    const cause = `is damaged, or is another kind of file: it is not JSON in UTF-8 (${printable})`;
    throw new InputError(source, cause, lineOf(text, message));
  }
}

function lineOf(text: string, message: string): string {
  const position = /position (\d+)/.exec(message)?.[1];
  return position ? `line ${text.slice(0, Number(position)).split('\n').length}` : '';
}

/** The value as its schema reads it, or an error that names the first wrong field. */
export function validate<T>(
  source: string,
  schema: z.ZodMiniType<T>,
  value: unknown,
  namePlace: (path: PropertyKey[]) => string = z.core.toDotPath,
): T {
  const result = z.safeParse(schema, value, { reportInput: true, error: describeIssue });
  if (result.success) return result.data;
  const issue = result.error.issues[0]!;
  throw new InputError(source, issue.message, namePlace(issue.path));
}

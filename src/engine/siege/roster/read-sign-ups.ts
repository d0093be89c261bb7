import * as z from 'zod/mini';
import { parseJson, validate } from '../../documents/json';
import { InputError } from '../../input-error';
import { isObject } from '../../same';
import { skipped, type Found } from './reading';
import { withoutEmails, withoutMarkup } from './tidy';
import type { Vocabulary } from './vocabulary';

/** Raid-Helper's two spellings, and our own roster's. */
const LISTS = ['signUps', 'signups', 'players'];
const JSON_START = /\{\s*"|^\s*\{\s*\}/;

const word = z.nullish(z.string());
const signUp = z.object({
  name: z.string(),
  className: word,
  class: word,
  specName: word,
  spec: word,
  roleName: word,
  role: word,
  status: word,
});

/** JSON, or an export under a title or a comment. */
export function isSignUps(text: string): boolean {
  const start = text.trimStart().search(JSON_START);
  return start === 0 || (start > 0 && LISTS.some((name) => text.includes(`"${name}":`)));
}

export function readSignUps(vocabulary: Vocabulary, source: string, text: string): Found {
  const title = text.slice(0, text.search(JSON_START));
  const tail = text.slice(text.lastIndexOf('}') + 1);
  // A greeting, and not the rest of a list that is cut short.
  const closing = /^[ \r]*\n[^{[\]"]*$/.test(tail) ? tail : '';
  const json = text.slice(title.length, text.length - closing.length);
  // The title's line ends stay, so that an error names the right line.
  const value = parseJson(source, title.replaceAll(/[^\n]/g, '') + json);
  const key = LISTS.find((name) => isObject(value) && name in value);
  if (!key)
    throw new InputError(source, 'is JSON, but not a Raid-Helper export: it has no "signUps"');
  const signUps = validate(source, z.object({ [key]: z.array(signUp) }), value)[key]!;
  const found: Found = { entries: [], remarks: [] };
  if (title.trim()) found.remarks.push(skipped('the text above the list', withoutEmails(title)));
  if (closing.trim())
    found.remarks.push(skipped('the text below the list', withoutEmails(closing)));
  for (const [index, one] of signUps.entries()) {
    const place = `${key}[${index}]`;
    const name = withoutMarkup(withoutEmails(one.name).replaceAll(/\p{Cc}/gu, ' '));
    const words = [one.className, one.class, one.specName, one.spec].flatMap((it) => it || []);
    const marks = [...words, one.roleName, one.role, one.status];
    const [status] = marks.flatMap((mark) => vocabulary.statusOf(mark ?? '') ?? []).toSorted();
    const said = words.filter((it) => !vocabulary.statusOf(it)).map(withoutEmails);
    if (name) found.entries.push({ place, name, said: [...new Set(said)], status });
    else found.remarks.push(skipped(place, 'no name'));
  }
  return found;
}

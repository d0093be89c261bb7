import * as z from 'zod/mini';
import { parseJson, validate } from '../../documents/json';
import { InputError } from '../../input-error';
import { isObject } from '../../same';
import { skipped, type Found } from './reading';
import { withoutEmails, withoutMarkup } from './tidy';
import type { Vocabulary } from './vocabulary';

/** Raid-Helper's two spellings, and our own roster's. */
const LISTS = ['signUps', 'signups', 'players'];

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

export function readSignUps(vocabulary: Vocabulary, source: string, text: string): Found {
  const value = parseJson(source, text);
  const key = LISTS.find((name) => isObject(value) && name in value);
  if (!key)
    throw new InputError(source, 'is JSON, but not a Raid-Helper export: it has no "signUps"');
  const signUps = validate(source, z.object({ [key]: z.array(signUp) }), value)[key]!;
  const found: Found = { entries: [], remarks: [] };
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

import type { Entry } from './reading';
import { hasLetters } from './tidy';
import type { Vocabulary } from './vocabulary';

export type Mention = Omit<Entry, 'place'>;

/** How the rest of the list is written, which settles what one line leaves open. */
export interface Habit {
  /** Most lines give a class, so "Bob BK" is Bob, and "Bob, paladin" one player. */
  givesClasses: boolean;
  /** So in "Elf - Mago", Mago is the player. */
  putsClassFirst: boolean;
  /** A heading has given the class, so in "Elves: Hada, Bob" both are players. */
  isUnderClass?: boolean;
}

const BETWEEN_PLAYERS = /[,;|\t](?![^()]{0,60}\))/;
const WITHIN_PLAYER = /[():=→–—]| -+>? ?|-+>? | \/ /;
const LONGEST_CLASS_WORDS = 4;

/** The players on one line of chat, which has no bullet or heading left on it. */
export function mentionsIn(vocabulary: Vocabulary, line: string, habit: Habit): Mention[] {
  const mentions: Mention[] = [];
  const items = itemsOf(vocabulary, line);
  const isPair = items.length === 2 && items.every(({ length }) => length === 1);
  if (isPair && habit.putsClassFirst && habit.givesClasses)
    return [mentionOf(vocabulary, items.flat(), habit)];
  let waiting: string[] = [];
  for (const parts of items) {
    const last = mentions.at(-1);
    const [only = ''] = parts;
    const isBare = parts.length === 1 && items.length > 1 && !habit.isUnderClass;
    const isSecondOfTwo = last && items.length === 2 && habit.givesClasses && !last.said[0];
    if (isBare && last && vocabulary.statusOf(only)) last.status = vocabulary.statusOf(only);
    else if (isBare && last?.said.length === 0 && vocabulary.isClass(only)) last.said.push(only);
    else if (isBare && isSecondOfTwo) last.said.push(only);
    else if (isBare && !waiting[0] && parts !== items.at(-1) && vocabulary.isClass(only))
      waiting = parts;
    else mentions.push(mentionOf(vocabulary, [...parts, ...waiting.splice(0)], habit));
  }
  return mentions;
}

function itemsOf(vocabulary: Vocabulary, line: string): string[][] {
  // Square brackets hold a class, or else a guild's tag, which is part of the name.
  const bracketed = line.replaceAll(/\[([^[\]]{1,40})\]/g, (whole, inner: string) =>
    vocabulary.classesIn(inner).length > 0 ? `(${inner})` : whole,
  );
  return bracketed
    .split(BETWEEN_PLAYERS)
    .map((item) =>
      item
        .split(WITHIN_PLAYER)
        .map((part) => part.trim())
        .filter(hasLetters),
    )
    .filter(({ length }) => length > 0);
}

function mentionOf(vocabulary: Vocabulary, all: string[], habit: Habit): Mention {
  const marked = all.length > 1 ? all.findLast((part) => vocabulary.statusOf(part)) : undefined;
  const status = marked === undefined ? undefined : vocabulary.statusOf(marked);
  const parts = marked === undefined ? all : all.toSpliced(all.lastIndexOf(marked), 1);
  const likeness = (part: string): number =>
    Number(vocabulary.isClass(part)) + Number(vocabulary.classesIn(part).length > 0);
  const [name = '', ...said] = (
    habit.putsClassFirst && parts.length === 2 ? parts.toReversed() : parts
  ).toSorted((a, b) => likeness(a) - likeness(b));
  const hasClass = said.some((part) => likeness(part) > 0);
  const loose = !hasClass && habit.givesClasses ? splitAtClass(vocabulary, name) : undefined;
  return { ...(loose ?? { name, said }), status };
}

/** "Bob Dark Knight 400", "Bob-BK" or "BK Bob". */
function splitAtClass(vocabulary: Vocabulary, text: string): Mention | undefined {
  if (vocabulary.isClass(text)) return undefined;
  const gaps = [...text.matchAll(/[ -]/g)].map(({ index }): [string, string] => [
    text.slice(0, index),
    text.slice(index + 1),
  ]);
  const [name, said] =
    gaps.slice(-LONGEST_CLASS_WORDS).find(([, after]) => vocabulary.classesIn(after).length > 0) ??
    gaps
      .slice(0, LONGEST_CLASS_WORDS)
      .findLast(([before, after]) => vocabulary.isClass(before) && hasLetters(after))
      ?.toReversed() ??
    [];
  return name && said ? { name, said: [said] } : undefined;
}

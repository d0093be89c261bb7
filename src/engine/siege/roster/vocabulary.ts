import { fighterTables, type FighterClass } from '../../data/fighter-schema';
import { rosterTables, type ClassWords, type RosterWords } from '../../data/roster-schema';
import { loadTables, type ReadDataFile } from '../../data/tables';
import { groupBy } from '../../lists';

export type WordKind = keyof RosterWords;
export type Status = Extract<WordKind, 'absent' | 'benched' | 'unsure'>;

export interface ClassMeaning {
  id: string;
  isDoubtful: boolean;
}

/** No word that we know is longer, so longer text is not looked up. */
const LONGEST_PHRASE = 200;
const LEVEL = /^(lvl?|level|nivel|rr|resets?)?\d*$/;

/** "Chiến Binh!" → ["chien", "binh"]. */
function wordsOf(text: string): string[] {
  const bare = text.slice(0, LONGEST_PHRASE).normalize('NFKD').replaceAll(/\p{M}/gu, '');
  return (
    bare
      .toLowerCase()
      .replaceAll('đ', 'd')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

function keyOf(text: string): string {
  return wordsOf(text).join('');
}

/** "Party 1" → "Party", and "Group B" → "Group". */
export function withoutNumber(heading: string): string {
  return heading.slice(0, LONGEST_PHRASE).replace(/\s*\d+\W*$|\s\p{L}\W*$/u, '');
}

/** What the words of a guild's list mean. */
export class Vocabulary {
  private readonly meanings: Map<string, ClassMeaning[]>;
  private readonly keys: Record<WordKind, Set<string>>;

  constructor(
    readonly classes: FighterClass[],
    private readonly classWords: ClassWords[],
    rosterWords: RosterWords,
  ) {
    const spellings = classes.flatMap(({ id, kind, name, plural = name }) => {
      // "Ranged" in a list is a role, and never our troop class.
      if (kind !== 'game') return [];
      const { words = [], doubtful = [] } = classWords.find((row) => row.id === id) ?? {};
      return [id, name, plural, ...words, ...doubtful].map((word) => ({
        key: keyOf(word),
        id,
        isDoubtful: doubtful.includes(word),
      }));
    });
    this.meanings = groupBy(spellings, ({ key }) => key);
    this.keys = Object.fromEntries(
      Object.entries(rosterWords).map(([kind, words]) => [kind, new Set(words.map(keyOf))]),
    ) as Record<WordKind, Set<string>>;
  }

  /** Whether the text is a word for a class, and no more. */
  isClass(text: string): boolean {
    return this.meanings.has(keyOf(text));
  }

  /** The same for "Dark Knights" and "BKs", as over a list of them. */
  singularOf(text: string): string | undefined {
    return [text, text.replace(/'?s$/i, '')].find((form) => this.isClass(form));
  }

  /** Every class that "BK", "BK lvl 400", "Blade Knight (BK)" or "BK/SM" names. */
  classesIn(text: string): ClassMeaning[] {
    const exact = (part: string): ClassMeaning[] | undefined =>
      this.meanings.get(
        wordsOf(part)
          .filter((word) => !LEVEL.test(word))
          .join(''),
      );
    const parts = text.slice(0, LONGEST_PHRASE).split(/[/(),+]| - | or /);
    return exact(text) ?? parts.flatMap((part) => exact(part) ?? []);
  }

  /** The one class that these meanings agree on. */
  agreedClass(meanings: ClassMeaning[]): string | undefined {
    const sure = new Set(meanings.flatMap(({ id, isDoubtful }) => (isDoubtful ? [] : id)));
    for (const { id, narrows } of this.classWords)
      if (narrows && sure.has(id)) sure.delete(narrows);
    return sure.size === 1 ? [...sure][0] : undefined;
  }

  is(kind: WordKind, text: string): boolean {
    return this.keys[kind].has(keyOf(text));
  }

  /** Whether a word of the text, or two in a row, is of that kind. */
  mentions(kind: WordKind, text: string): boolean {
    const known = this.keys[kind];
    return wordsOf(text).some((word, at, all) => known.has(word) || known.has(word + all[at + 1]));
  }

  /** "Party 1", "Group B", "PT2". */
  isParty(text: string): boolean {
    return this.is('parties', withoutNumber(text));
  }

  /** A party, or a word such as "Total". */
  isHeading(text: string): boolean {
    return this.isParty(text) || this.is('headings', withoutNumber(text));
  }

  isTitle(text: string): boolean {
    return (['characterTitles', 'nameTitles', 'classTitles'] as const).some((kind) =>
      this.mentions(kind, text),
    );
  }

  statusOf(text: string): Status | undefined {
    return (['absent', 'benched', 'unsure'] as const).find((kind) => this.is(kind, text));
  }
}

export async function loadVocabulary(read: ReadDataFile): Promise<Vocabulary> {
  const tables = await loadTables(read, { ...rosterTables, classes: fighterTables.classes });
  return new Vocabulary(tables.classes, tables.classWords, tables.rosterWords);
}

import type { DigitReader, DigitWriter } from '../../documents/digits';
import { SAMPLE_TEXTS } from './vocabulary';

/** After the 256 bytes of UTF-8. */
const END = 256;
const LONGEST_CONTEXT = 3;
/** How far a context defers to the shorter one, for each kind of byte that has followed it. */
const DOUBT = 6;
const WEIGHT = 2 ** 16;
/** Before any context: mostly ASCII that can be printed. */
const FIRST_ODDS = Array.from(
  { length: END + 1 },
  (_, byte) => (byte >= 32 && byte < 127 ? 6 : 1) / 732,
);

/** Foresees each byte of a text from the few before it, and learns as it goes. English takes under 4 bits a letter. */
export class TextModel {
  /** For each context, how often each byte has followed it. */
  private readonly followers = new Map<string, Map<number, number>>();

  constructor() {
    for (const text of SAMPLE_TEXTS) this.walk(text, () => undefined);
  }

  write(writer: DigitWriter, text: string): void {
    this.walk(text, (byte, contexts) => writer.weighted(byte, this.weightsAfter(contexts)));
  }

  /** `spend` is called for each byte, and may throw to stop a text that has no end. */
  read(reader: DigitReader, spend: () => void): string {
    for (const bytes: number[] = []; ; spend()) {
      const contexts = contextsAt(bytes, bytes.length);
      const byte = reader.weighted(this.weightsAfter(contexts));
      this.learn(contexts, byte);
      if (byte === END)
        return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(
          Uint8Array.from(bytes),
        );
      bytes.push(byte);
    }
  }

  private walk(text: string, visit: (byte: number, contexts: string[]) => void): void {
    const bytes = [...new TextEncoder().encode(text), END];
    for (const [at, byte] of bytes.entries()) {
      const contexts = contextsAt(bytes, at);
      visit(byte, contexts);
      this.learn(contexts, byte);
    }
  }

  private learn(contexts: string[], byte: number): void {
    for (const context of contexts) {
      const counts = this.followers.get(context) ?? new Map<number, number>();
      this.followers.set(context, counts.set(byte, (counts.get(byte) ?? 0) + 1));
    }
  }

  /** Only sums, products and quotients, which every JavaScript engine rounds alike. */
  private weightsAfter(contexts: string[]): number[] {
    let odds = FIRST_ODDS;
    for (const context of contexts) {
      const counts = this.followers.get(context);
      if (!counts) break;
      const doubt = DOUBT * counts.size;
      const all = [...counts.values()].reduce((sum, count) => sum + count, doubt);
      odds = odds.map((share) => (share * doubt) / all);
      for (const [byte, count] of counts) odds[byte]! += count / all;
    }
    return odds.map((share) => 1 + Math.floor(share * WEIGHT));
  }
}

const LETTER_KINDS = [/[A-Z]/, /[aeiouy]/, /[a-z]/, /\d/];

/** The vaguest first: nothing, the kind of the last byte, and then the last bytes, in small letters. */
function contextsAt(bytes: number[], at: number): string[] {
  const before = String.fromCodePoint(END, ...bytes.slice(Math.max(0, at - LONGEST_CONTEXT), at));
  const folded = before.replaceAll(/[A-Z]/g, (capital) => capital.toLowerCase());
  const last = before.at(-1)!;
  const kind = LETTER_KINDS.find((letters) => letters.test(last))?.source ?? `other ${last}`;
  const lengths = Array.from(
    { length: Math.min(LONGEST_CONTEXT, folded.length) },
    (_, it) => it + 1,
  );
  return ['', `kind ${kind}`, ...lengths.map((length) => folded.slice(-length))];
}

import type { DigitReader, DigitWriter } from './digits';

const LETTERS = ' ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
/** In bytes. */
export const LONGEST_PACKED_TEXT = 127;

// In UTF-8 a character starts with one of 128 + 51 bytes, and goes on with bytes of 64 kinds.
const ASCII = 0x80;
const FIRST_LEAD = 0xc2;
const STARTS = ASCII + 51;
const CONTINUATIONS = 64;

export function isPlainLetters(text: string): boolean {
  return /^[A-Za-z ]*$/.test(text);
}

/** Letters and spaces take 5.7 bits each, and any other text at most 7.5 bits a byte. */
export function writePackedText(writer: DigitWriter, text: string): void {
  const bytes = new TextEncoder().encode(text);
  writer.digit(bytes.length, LONGEST_PACKED_TEXT + 1);
  writer.flag(isPlainLetters(text));
  if (isPlainLetters(text)) {
    for (const letter of text) writer.digit(LETTERS.indexOf(letter), LETTERS.length);
    return;
  }
  for (const byte of bytes) {
    if (byte < ASCII) writer.digit(byte, STARTS);
    else if (byte < FIRST_LEAD) writer.digit(byte - ASCII, CONTINUATIONS);
    else writer.digit(byte - FIRST_LEAD + ASCII, STARTS);
  }
}

export function readPackedText(reader: DigitReader): string {
  const length = reader.digit(LONGEST_PACKED_TEXT + 1);
  if (reader.flag())
    return Array.from({ length }, () => LETTERS[reader.digit(LETTERS.length)]).join('');
  const bytes: number[] = [];
  while (bytes.length < length) {
    const start = reader.digit(STARTS);
    const lead = start < ASCII ? start : start - ASCII + FIRST_LEAD;
    bytes.push(lead);
    for (const longer of [FIRST_LEAD, 0xe0, 0xf0]) {
      if (lead >= longer) bytes.push(ASCII + reader.digit(CONTINUATIONS));
    }
  }
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Uint8Array.from(bytes));
}

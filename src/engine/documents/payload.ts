import { checksum } from './checksum';

// A payload is base64url of some bytes and a check of them, by which a cut is noticed.
const CHECK_BYTES = 3;

export function toPayload(content: Uint8Array): string {
  const letters = [...content, ...checkOf(content)].map((byte) => String.fromCodePoint(byte));
  return btoa(letters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The bytes of a payload; nothing when it is cut off or changed. */
export function fromPayload(payload: string): Uint8Array | undefined {
  if (payload.length % 4 === 1) return undefined;
  const letters = atob(payload.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(letters, (letter) => letter.codePointAt(0)!);
  const content = bytes.subarray(0, -CHECK_BYTES);
  return checkOf(content).join() === bytes.subarray(-CHECK_BYTES).join() ? content : undefined;
}

function checkOf(content: Uint8Array): number[] {
  const sum = checksum(content);
  return [sum >>> 24, (sum >>> 16) & 255, ((sum >>> 8) ^ sum) & 255];
}

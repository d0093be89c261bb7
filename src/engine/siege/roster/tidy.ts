const EMAIL = /[\p{L}\p{N}._%+'-]{1,64}@[\p{L}\p{N}-]{1,63}(\.[\p{L}\p{N}-]{1,63})+/gu;
const EMOJI =
  /<a?:\w{1,40}:\d{1,30}>|(?<![\p{L}\p{N}]):\w{2,40}:|\d\uFE0F?\u20E3|\p{Extended_Pictographic}|\p{Emoji_Modifier}|\p{Regional_Indicator}|\uFE0F|\p{Cf}/gu;
const BULLET = /^[\s\-–—*+•·▪●○◦►>#=✓|]+/;
const NUMBERING = /^(\[?\d{1,2}:\d\d\]?\s|\(?\d{1,4}\s?[.):\-–]+(?!\d)|\d{1,4}\s)/;

/** Leaves a bare @ in place of each address. All input passes through here before anything else reads it. */
export function withoutEmails(text: string): string {
  return text.includes('@') ? text.replaceAll(EMAIL, '@') : text;
}

/** Without emoji, Markdown and mentions' @. */
export function withoutMarkup(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll(EMOJI, ' ')
    .replaceAll(/\*\*|__|~~|`|<@>|(?<![\p{L}\p{N}])@/gu, '')
    .replaceAll(/[^\S\t]+/g, ' ')
    .trim();
}

/** The same, and without a list's bullet or number. */
export function withoutDecoration(text: string): string {
  return withoutMarkup(text).replace(BULLET, '').replace(NUMBERING, '').replace(BULLET, '').trim();
}

export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** For a message. */
export function quoted(text: string): string {
  const letters = Array.from(text.trim().slice(0, 100));
  return `“${letters.slice(0, 40).join('')}${letters.length > 40 ? '…' : ''}”`;
}

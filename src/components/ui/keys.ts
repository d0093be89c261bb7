import { capitalised } from '../../engine/words';

type Keystroke = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'
>;

const IS_APPLE = /Mac|iPhone|iPad/.test(globalThis.navigator?.userAgent ?? '');
const KEY_WORDS: Record<string, string> = {
  mod: IS_APPLE ? '⌘' : 'Ctrl',
  escape: 'Esc',
  delete: 'Del',
  arrowleft: '←',
  arrowright: '→',
  arrowup: '↑',
  arrowdown: '↓',
};

/**
 * The names that a keystroke goes by, best first: "mod+shift+z", "?", "3". Letters follow the
 * layout, so Z is Z on a French keyboard. The key's place comes second, for layouts that need Shift
 * for digits or have no Latin letters.
 */
export function namesOf({ key, code, ctrlKey, metaKey, shiftKey, altKey }: Keystroke): string[] {
  if (altKey) return [];
  const typed = key === ' ' ? 'space' : key.toLowerCase();
  // Whether a sign or a digit needs Shift depends on the layout, so there it means nothing.
  const isShifted = shiftKey && /^\p{L}/u.test(typed);
  const held = `${ctrlKey || metaKey ? 'mod+' : ''}${isShifted ? 'shift+' : ''}`;
  const place = (/^[ -~]+$/.test(typed) ? /^Digit(\d)$/ : /^(?:Digit|Key)(.)$/).exec(code)?.[1];
  return [typed, ...(place ? [place.toLowerCase()] : [])].map((name) => held + name);
}

/** "mod+shift+z" → "Ctrl Shift Z". */
export function describeKey(name: string): string {
  return name
    .split(/\+(?=.)/)
    .map((part) => KEY_WORDS[part] ?? capitalised(part))
    .join(' ');
}

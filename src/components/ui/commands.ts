import type { LucideIcon } from 'lucide-react';
import { useId, useLayoutEffect } from 'react';
import { groupBy } from '../../engine/lists';
import { describeKey, namesOf } from './keys';
import { enterTypedText } from './typing';

/** One thing that the user can do. Shortcuts, menus, toolbars and the help sheet all read this. */
export interface UiCommand {
  label: string;
  icon?: LucideIcon;
  /** As `namesOf` spells them: "b", "mod+shift+z", "arrowleft", "space". Menus show the first. */
  keys?: readonly string[];
  /** The browser turns the key into an event of its own (paste), so the key is only listed. */
  native?: boolean;
  /** Its key works inside a field too, and enters what was typed there first. */
  whileTyping?: boolean;
  enabled?: boolean;
  /** For a tool or a toggle: whether it is on. */
  active?: boolean;
  /** Receives the key if a shortcut ran it. */
  run: (key?: string) => void;
}

const TEXT_ENTRY =
  'input:not([type=radio], [type=checkbox], [type=range]), textarea, select, [contenteditable]';
const OVERLAY = '[role=dialog], [role=menu]';
const PRESSABLE = 'button, a, input:not([type=range]), summary';
const STEERABLE = 'input, [role=tab], [role=slider], [role=tabpanel]';

const table = new Map<string, { heading: string; commands: readonly UiCommand[] }>();

/** Puts commands in the table, under a heading of the help sheet, while the caller is mounted. */
export function useCommands(heading: string, commands: readonly UiCommand[]): void {
  const caller = useId();
  useLayoutEffect(() => void table.set(caller, { heading, commands }));
  useLayoutEffect(() => () => void table.delete(caller), [caller]);
}

export function commandGroups(): [heading: string, commands: readonly UiCommand[]][] {
  return [...groupBy([...table.values()], ({ heading }) => heading)].map(([heading, entries]) => [
    heading,
    entries.flatMap(({ commands }) => commands),
  ]);
}

export function shortcutOf({ keys }: UiCommand): string | undefined {
  return keys?.[0] && describeKey(keys[0]);
}

/** Whether keys and the clipboard belong to a field, a dialog or a menu, and not to the screen. */
export function isBusyElsewhere({ target }: Event): boolean {
  return target instanceof Element && target.closest(`${TEXT_ENTRY}, ${OVERLAY}`) !== null;
}

/** Whether the focus was last moved by a click or a tap, and not with the keyboard. */
let isFocusFromPointer = false;

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  // A button keeps the focus after a click, but Space is then meant for the screen.
  if (key === ' ') return !isFocusFromPointer && target.matches(PRESSABLE);
  if (key === 'Enter') return target.matches(PRESSABLE);
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches(STEERABLE);
}

/** The commands that were mounted last win, so a mode such as drawing can borrow keys. */
function commandFor(key: string): UiCommand | undefined {
  return [...table.values()]
    .flatMap(({ commands }) => commands)
    .findLast(({ keys, enabled = true, native }) => enabled && !native && keys?.includes(key));
}

function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || belongsToControl(event)) return;
  for (const name of namesOf(event)) {
    if (commandFor(name)?.whileTyping) enterTypedText();
    // Looked up again, since entering the text renews the commands.
    const command = commandFor(name);
    if (command && (command.whileTyping || !isBusyElsewhere(event))) {
      event.preventDefault();
      return command.run(name);
    }
  }
}

/** Runs commands by their keys. Returns a function that stops it. */
export function listenForShortcuts(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const noteFocus = (event: Event): void => {
    if (!(event instanceof KeyboardEvent)) isFocusFromPointer = true;
    else if (event.key === 'Tab') isFocusFromPointer = false;
  };
  addEventListener('pointerdown', noteFocus, { signal, capture: true });
  addEventListener('keydown', noteFocus, { signal, capture: true });
  addEventListener('keydown', runShortcut, { signal });
  return () => listening.abort();
}

import { flushSync } from 'react-dom';

/** A field has `data-typed` while it holds text that it will report when it loses the focus. */
function fieldBeingTyped(): HTMLElement | null {
  return document.querySelector<HTMLElement>('[data-typed]:focus');
}

function buttonAt({ target }: Event): HTMLElement | null {
  return target instanceof Element ? target.closest('button:enabled, a, summary') : null;
}

/** Takes the text that is being typed as if Enter had been pressed, and draws the result at once. */
export function enterTypedText(): void {
  const field = fieldBeingTyped();
  if (!field) return;
  flushSync(() => field.blur());
  field.focus({ preventScroll: true });
}

/** Runs `action` unless a field holds refused text. If one does, the user is taken to it. */
export function whenFieldsValid(action: () => void): void {
  enterTypedText();
  const refused = document.querySelector<HTMLInputElement>(':is(input, textarea):invalid');
  if (refused) refused.reportValidity();
  else action();
}

const MOVED_PREFIX = 'bastide-moved';

/**
 * Entering text may change the address, as when an example becomes the user's own. A reload has
 * chosen its address by then, so the page that it loads is told where to go on to.
 */
function enterBeforeUnload(): void {
  const { hash } = location;
  enterTypedText();
  if (location.hash !== hash) noteMovedAddress(hash, location.hash);
}

/** The next load of `from`, or return to it through the history, goes on to `to`. */
export function noteMovedAddress(from: string, to: string): void {
  try {
    sessionStorage.setItem(MOVED_PREFIX + from, to);
  } catch {
    // The document is in the library all the same.
  }
}

function followMovedAddress(): void {
  const key = MOVED_PREFIX + location.hash;
  try {
    const moved = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    if (moved) history.replaceState(null, '', moved);
  } catch {
    // Storage that is blocked holds nothing.
  }
}

/** Enters typed text before whatever the user does next: a press elsewhere, Back or a reload. */
export function keepTypedText(): void {
  followMovedAddress();
  const first = { capture: true };
  addEventListener('popstate', enterTypedText, first);
  addEventListener('popstate', followMovedAddress, first);
  addEventListener('beforeunload', enterBeforeUnload, first);
  addEventListener('pagehide', enterTypedText, first);
  addEventListener('visibilitychange', enterTypedText, first);
  addEventListener(
    'pointerdown',
    (event) => {
      if (event.target !== fieldBeingTyped() && !buttonAt(event)) enterTypedText();
    },
    first,
  );
  // Entering may move a button from under the pointer, so for a button it waits for the click.
  addEventListener(
    'mousedown',
    (event) => {
      if (fieldBeingTyped() && buttonAt(event)) event.preventDefault();
    },
    first,
  );
  addEventListener(
    'click',
    (event: MouseEvent) => {
      const button = buttonAt(event);
      const isByPointer = event.detail > 0;
      if (!button || !isByPointer || !fieldBeingTyped()) return;
      enterTypedText();
      button.focus({ preventScroll: true });
    },
    first,
  );
}

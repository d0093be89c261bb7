const DOUBLE_CLICK_MS = 500;
const MOUSE_SLOP_PX = 5;
const FINGER_SLOP_PX = 24;
const PRESSABLE = 'button, a, [role=menuitem], [role=option]';
/** A toggle is undone by its second click, which does no harm. */
const ACTS_ONCE = '[data-once]:not([aria-pressed], [aria-expanded])';

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * After a click on a button, the second click of a double click reaches only that same button, and
 * not even that if it acts once. So it never lands on what has slid under the pointer.
 */
export function guardDoubleClicks(): void {
  let last: { button: Element; click: MouseEvent } | undefined;
  let isStrayPress = false;

  const isStray = ({ target }: Event): boolean =>
    last !== undefined && (last.button.matches(ACTS_ONCE) || !last.button.contains(target as Node));

  // Pointer events carry no click count, and neither do taps on an iPhone.
  const followsClick = (press: PointerEvent): boolean => {
    if (!last || press.timeStamp - last.click.timeStamp > DOUBLE_CLICK_MS) return false;
    const moved = Math.hypot(press.x - last.click.x, press.y - last.click.y);
    return moved <= (press.pointerType === 'touch' ? FINGER_SLOP_PX : MOUSE_SLOP_PX);
  };

  const onPress = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') isStrayPress = followsClick(event) && isStray(event);
    if (isStrayPress) drop(event);
  };

  const onClick = (event: PointerEvent): void => {
    const isByPointer = event.detail > 0;
    if (!isByPointer) return;
    const isSecond = event.detail > 1 || (event.pointerType === 'touch' && isStrayPress);
    if (isSecond && isStray(event)) return drop(event);
    const button = (event.target as Element).closest(PRESSABLE);
    last = button ? { button, click: event } : undefined;
  };

  const onHeldEnter = (event: KeyboardEvent): void => {
    if (!event.repeat || event.key !== 'Enter') return;
    if ((event.target as Element).matches(`${ACTS_ONCE}, form input`)) drop(event);
  };

  addEventListener('pointerdown', onPress, { capture: true });
  addEventListener('pointerup', onPress, { capture: true });
  addEventListener('click', onClick, { capture: true });
  addEventListener('keydown', onHeldEnter, { capture: true });
}

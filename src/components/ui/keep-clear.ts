const CONTROLS = 'button, a, input, select, textarea, summary';
const STEP_PX = 8;

/** The controls that can be pressed and lie in line with `box`, above or below it. */
function controlsInLine(element: HTMLElement, box: DOMRect): Pick<DOMRect, 'top' | 'bottom'>[] {
  const layer = element.closest('[role=dialog]') ?? document;
  return (
    [...layer.querySelectorAll(CONTROLS)]
      .filter((control) => !element.contains(control))
      .map((control) => control.getBoundingClientRect())
      .filter(({ left, right }) => right > box.left && left < box.right)
      // As plain numbers, since a DOMRect is slow to read, and each is read for every place that is tried.
      .map(({ top, bottom }) => ({ top, bottom }))
  );
}

/** Slides a floating element up or down, to the nearest place where it covers the fewest controls. */
export function keepClearOfControls(element: HTMLElement): void {
  element.style.translate = '';
  const box = element.getBoundingClientRect();
  const { top: boxTop, bottom: boxBottom } = box;
  const controls = controlsInLine(element, box);
  const covered = (shift: number): number =>
    controls.filter(({ top, bottom }) => bottom > boxTop + shift && top < boxBottom + shift).length;

  let best = 0;
  for (let distance = STEP_PX; distance < innerHeight && covered(best) > 0; distance += STEP_PX) {
    for (const shift of [-distance, distance]) {
      const isOnScreen = boxTop + shift >= 0 && boxBottom + shift <= innerHeight;
      if (isOnScreen && covered(shift) < covered(best)) best = shift;
    }
  }
  element.style.translate = `0 ${best}px`;
}

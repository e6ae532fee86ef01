/**
 * Keeps the second half of a double tap off whatever the first half put under the finger: a dialog's button, the next
 * card, "Play again". While the same control stays there, it can be tapped as fast as one likes.
 */

/** The longest gap that systems count as a double tap by default. */
const DOUBLE_TAP_MS = 500;
const CONTROLS = 'a, button, label, summary';
/** An element whose parts change as they are tapped in quick succession, such as a board or a row of tiles. */
const QUICK_TAPS = '[data-quick-taps]';

function controlAt(x: number, y: number): Element | null {
  const element = document.elementFromPoint(x, y);
  return element?.closest(QUICK_TAPS) ?? element?.closest(CONTROLS) ?? element;
}

/** React may give one button a new job, which only its name then shows. */
function nameOf(control: Element | null): string | undefined {
  if (!control?.matches(CONTROLS)) return undefined;
  return control.getAttribute('aria-label') ?? control.textContent;
}

export function guardAgainstDoubleTaps(): void {
  const shield = Object.assign(document.createElement('div'), { className: 'tap-shield', popover: 'manual' });
  // Cancelling the press leaves the focus where the first tap put it.
  for (const type of ['mousedown', 'click']) shield.addEventListener(type, (event) => event.preventDefault());
  let observer: MutationObserver | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const stop = (): void => {
    observer?.disconnect();
    clearTimeout(timer);
    shield.remove();
  };
  const cover = (x: number, y: number): void => {
    // All that is outside a modal dialog lets taps through, and only a popover is drawn over its backdrop.
    const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (shield.parentElement === parent) return;
    Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
    parent.append(shield);
    // Safari 16 has no popovers. There the shield is an ordinary fixed box.
    if ('showPopover' in HTMLElement.prototype) shield.showPopover();
  };
  const watch = ({ target, clientX: x, clientY: y }: PointerEvent): void => {
    if (target === shield) return;
    stop();
    const tapped = controlAt(x, y);
    const name = nameOf(tapped);
    observer = new MutationObserver(() => {
      const now = controlAt(x, y);
      if (now !== tapped || nameOf(now) !== name) cover(x, y);
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    timer = setTimeout(stop, DOUBLE_TAP_MS);
  };
  addEventListener('pointerup', watch, true);
}

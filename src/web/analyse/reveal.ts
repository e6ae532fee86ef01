/** As in analyse.css: the board stays in view, and the panel starts below the fold. */
const UNDER_THE_BOARD = '(width < 56rem) and (height >= 42rem)';

/** On a phone, scrolls a panel up to the foot of the board. Its `scroll-margin-top` leaves room for the board. */
export function reveal(panel: Element | null): void {
  if (matchMedia(UNDER_THE_BOARD).matches) panel?.scrollIntoView();
}

/**
 * On a phone, where the board stays in view, scrolls a panel up to the foot of it. The panel's `scroll-margin-top` leaves
 * room for the board.
 */
export function reveal(panel: Element | null): void {
  const board = document.querySelector('.analyse-board');
  if (board && getComputedStyle(board).position === 'sticky') panel?.scrollIntoView();
}

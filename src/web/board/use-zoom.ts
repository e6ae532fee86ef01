import { useState } from 'react';
import type { Board } from '../../rules/board.ts';
import type { Square } from '../../rules/layout.ts';
import { observable } from '../lib/observable.ts';
import { centredOn, revealing, WHOLE_BOARD } from './zoom.ts';

const BUTTON_SCALE = 2;

/** What a board and its zoom button share. It lives outside React's state, so that a pinch draws no square again. */
export class Zoom {
  readonly viewport = observable(WHOLE_BOARD);
  private latest?: { readonly board: Board; readonly squares: readonly Square[] };

  readonly isZoomed = (): boolean => this.viewport.get().scale > 1;

  /** Between the whole board and a closer look at where something last happened. */
  readonly toggle = (): void => {
    const { latest } = this;
    this.viewport.set(latest && !this.isZoomed() ? centredOn(latest.board, latest.squares, BUTTON_SCALE) : WHOLE_BOARD);
  };

  /** Something has happened on these squares, so they are brought into view. */
  reveal(board: Board, squares: readonly Square[]): void {
    this.latest = { board, squares };
    if (this.isZoomed()) this.viewport.set(revealing(this.viewport.get(), board, squares));
  }
}

export function useZoom(): Zoom {
  return useState(() => new Zoom())[0];
}

import { useEffect, useEffectEvent, useRef } from 'react';
import { randomInteger } from '../../../rules/random.ts';
import { squareOfElement } from '../board-view.tsx';
import { heldAt } from './draft.ts';
import type { TileAction } from './tile-actions.ts';
import type { RackInput } from './use-rack-input.ts';

/** What a key does besides laying tiles, by `KeyboardEvent.key`. */
export type Shortcuts = Readonly<Record<string, (() => void) | undefined>>;

export function shuffleAction(): TileAction {
  return { type: 'shuffle', seed: randomInteger(Math.random, 2 ** 32) };
}

function isForSomethingElse(event: KeyboardEvent): boolean {
  // AltGr, which types Polish letters, arrives as Control and Alt together on Windows.
  const command = event.metaKey || (event.ctrlKey && !event.altKey);
  const inField = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
  return command || event.isComposing || !!inField;
}

function actionsFor({ draft }: RackInput, event: KeyboardEvent): TileAction[] {
  const { key } = event;
  const square = squareOfElement(event.target, draft.board.layout.size);
  if (key === 'Escape') return [{ type: 'recall' }];
  if (key === 'Backspace') return [{ type: 'take-back' }];
  if (key === '=') return [shuffleAction()];
  const under = square && heldAt(draft, square);
  if (key === 'Delete') return under ? [{ type: 'tap-tile', id: under.id }] : [];
  const moveCursor: TileAction[] = square && !draft.cursor ? [{ type: 'move-cursor', square }] : [];
  const numbered = /^[1-7]$/.test(key) ? draft.tiles[Number(key) - 1] : undefined;
  if (numbered) return [...moveCursor, { type: 'tap-tile', id: numbered.id }];
  if (!/^[\p{L}?.·]$/u.test(key)) return [];
  return [...moveCursor, { type: 'type', key: { character: key, blank: event.shiftKey && key !== key.toLowerCase() } }];
}

/**
 * Playing by keyboard. Keys count while the focus is on the board, on the rack or anywhere at a game's table, or while
 * a cursor or a tile lies on the board, so that pressing Shuffle does not interrupt typing.
 */
export function useTyping(input: RackInput, shortcuts: Shortcuts = {}): void {
  /** The focus is where a click left it, and not where the player took it by keys. */
  const clicked = useRef(false);
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { draft, dispatch } = input;
    const target = event.target instanceof Element ? event.target : document.body;
    if (event.key === 'Tab' || event.key.startsWith('Arrow')) clicked.current = false;
    const shortcut = event.key === '+' ? input.zoom.toggle : shortcuts[event.key];
    const atTable = target === document.body ? shortcut : target.closest('.board, .rack, .table');
    const engaged = atTable || draft.cursor || draft.laid.length > 0;
    if (!engaged || isForSomethingElse(event)) return;
    // Enter keeps its own meaning on a control that was reached by keys, and anywhere until there is a play to make.
    const onControl = !clicked.current && target.closest('button, a, summary');
    const submits = draft.laid.length > 0 && draft.selected === undefined && !onControl;
    if (event.key === 'Enter' && !submits) return;
    const actions = shortcut || draft.tiles.length === 0 ? [] : actionsFor(input, event);
    if (!shortcut && actions.length === 0) return;
    event.preventDefault();
    if (!event.repeat) shortcut?.();
    actions.forEach(dispatch);
  });
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('keydown', (event) => onKeyDown(event), options);
    document.addEventListener('pointerdown', () => (clicked.current = true), options);
    return () => listening.abort();
  }, []);
}

import { expect, it } from 'vitest';
import { after, dealt } from '../../../../test/support/games.ts';
import { gameState } from '../../../rules/game-state.ts';
import { createDraft } from './draft.ts';
import { reduceDraft } from './tile-actions.ts';
import { tileMoves } from './tile-moves.ts';

const game = dealt('AEINRST/');
const start = createDraft(gameState(game).board, gameState(game).racks[0]);
const [H8, I8] = [7, 8].map((column) => ({ row: 7, column }));
const laid = [
  { type: 'place', id: 0, square: H8 },
  { type: 'place', id: 6, square: I8 },
].reduce(reduceDraft, start);
const movesBy = (action) => tileMoves(laid, reduceDraft(laid, action));

it('follows tiles onto the board, between squares and home', () => {
  expect(tileMoves(start, laid)).toEqual([
    { id: 0, from: 0, to: H8 },
    { id: 6, from: 6, to: I8 },
  ]);
  expect(movesBy({ type: 'place', id: 0, square: I8 })).toEqual([
    { id: 0, from: H8, to: I8 },
    { id: 6, from: I8, to: H8 },
  ]);
  expect(movesBy({ type: 'return', id: 6, slot: 2 })).toEqual([{ id: 6, from: I8, to: 2 }]);
  expect(movesBy({ type: 'shuffle', seed: 1 })).toEqual([]);
});

it('moves only the new tiles once a play is made', () => {
  const { board, racks } = gameState(after(game, ['8H AT']));
  expect(movesBy({ type: 'sync', board, rack: racks[0] })).toEqual([
    { id: 7, to: 5 },
    { id: 8, to: 6 },
  ]);
  expect(movesBy({ type: 'sync', board, rack: gameState(game).racks[0] })).toEqual([
    { id: 0, to: 0 },
    { id: 6, to: 6 },
  ]);
});

import { expect, it } from 'vitest';
import { changesTo, seatingOf } from './seating.ts';

const game = (table, players, result = null) => ({ table, players: players.split(''), result });
const round = {
  pairings: [game(1, 'ab', { scores: [400, 300] }), game(2, 'cd'), game(4, 'ef')],
  byes: [{ player: 'g', spread: 50 }],
};
const seating = seatingOf({ players: 'abcdefghi'.split('').map((id) => ({ id, withdrawn: id === 'i' })) }, round);

it('offers the tables with no result, and a free one for those left over', () => {
  expect(seating).toMatchObject({ tables: [2, 3, 4], seats: ['c', 'd', '', '', 'e', 'f'] });
});

it('names only those whose place has changed', () => {
  const byeOf = (player) => (player === 'g' ? 50 : 0);
  expect(changesTo(seating, byeOf, round)).toEqual({ pairs: [], byes: [] });
  expect(changesTo({ ...seating, seats: seating.seats.with(1, 'g') }, byeOf, round)).toEqual({
    pairs: [['c', 'g']],
    byes: [{ player: 'd', spread: 0 }],
  });
});

import { expect, it } from 'vitest';
import { EMPTY_DIVISION } from '../../tournament/division.ts';
import { currentRound, gameNow, gamesWhere, knockoutOf } from './rounds.ts';

/** A game is two players' letters, the winner's in capitals if it has ended. */
function divisionOf(system, ...rounds) {
  const pairing = (game, at) => ({
    id: game,
    table: at + 1,
    players: game.toLowerCase().split(''),
    result: /[A-Z]/.test(game) ? { scores: /^[A-Z]/.test(game) ? [400, 300] : [300, 400] } : null,
  });
  return {
    ...EMPTY_DIVISION,
    players: ['a', 'b', 'c', 'd'].map((id) => ({ id, name: id, rating: 0, withdrawn: false })),
    rounds: rounds.map((games) => ({
      system,
      seeds: ['a', 'b', 'c', 'd'],
      byes: [],
      pairings: games.split(' ').map(pairing),
    })),
  };
}

it('is at the last round paired, unless a round robin is paired ahead', () => {
  expect(currentRound(divisionOf('swiss'))).toBe(0);
  expect(currentRound(divisionOf('swiss', 'ab Cd', 'ac bd'))).toBe(2);
  expect(currentRound(divisionOf('round-robin', 'Ab Cd', 'Ac bd', 'ad bc'))).toBe(2);
  expect(currentRound(divisionOf('round-robin', 'Ab Cd', 'Ac Bd'))).toBe(2);
});

it('shows a table the game being played, and a player their own that is overdue', () => {
  const at = (division, me) =>
    gameNow(
      division,
      gamesWhere(division, ({ table, result }) => table === 1 && !result),
      me,
    )?.pairing.id;
  expect(at(divisionOf('swiss', 'ab Cd', 'ac bd'))).toBe('ac');
  expect(at(divisionOf('swiss', 'ab Cd', 'ac bd'), 'b')).toBe('ab');
  expect(at(divisionOf('round-robin', 'ab cd', 'ac bd'), 'c')).toBe('ab');
  expect(at(divisionOf('swiss', 'Ab cd'))).toBeUndefined();
});

it('follows a knockout, and leaves the consolation games out', () => {
  const progress = (...rounds) =>
    [...knockoutOf(divisionOf('knockout', ...rounds)).progress].map(
      ([id, { places, out }]) => `${id}${places}${out ? ' out' : ''}`,
    );
  expect(progress('aD bc')).toEqual(['a4 out', 'b4', 'c4', 'd2']);
  expect(progress('aD Bc', 'Bd Ac')).toEqual(['a4 out', 'b1', 'c4 out', 'd2 out']);
  const { stages } = knockoutOf(divisionOf('knockout', 'aD Bc', 'bd ac'));
  expect(stages.map(({ places, pairings }) => [places, pairings.length])).toEqual([
    [4, 2],
    [2, 1],
  ]);
  expect(knockoutOf(divisionOf('swiss', 'Ab Cd'))).toBeUndefined();
});

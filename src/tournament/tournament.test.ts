import { expect, test } from 'vitest';
import { newDivision, playRounds } from '../../test/support/tournaments.ts';
import { absentees, nextDivisions } from './league.ts';
import { standingsOf } from './standings.ts';
import { applyAct, foldActs } from './tournament.ts';

const enter = (ids, missed = 0) => ({
  kind: 'enter',
  division: 'A',
  players: [...ids].map((id) => ({ id, rating: 0 })),
  missed,
});
const pair = (round, pairs, byes = []) => ({
  kind: 'pair',
  division: 'A',
  round,
  system: 'manual',
  pairs: pairs.map((two) => [...two]),
  byes,
});
const result = (pairing, ...scores) => ({ kind: 'result', pairing, result: { scores } });
const undo = (number) => ({ kind: 'undo', number });
const OPENING = [
  { kind: 'division', division: 'A', settings: {} },
  enter('abcd'),
  pair(1, ['ab', 'cd']),
  result('3-1', 500, 300),
];
const table = (...acts) =>
  standingsOf(foldActs([...OPENING, ...acts]).divisions[0]).map(
    ({ rank, player, wins, spread }) => `${rank} ${player.id} ${wins} ${spread}`,
  );

test('a cap, a forfeit, a late entry and a correction rounds later all reach the table', () => {
  const forfeit = { kind: 'result', pairing: '3-2', result: { absent: ['c'], spread: 50 } };
  const later = [
    forfeit,
    enter('e', -50),
    pair(2, ['ad', 'be']),
    { kind: 'division', division: 'A', settings: { spreadCap: 150 } },
  ];
  expect(table(...later)).toEqual(['1 a 1 150', '2 d 1 50', '3 c 0 -50', '3 e 0 -50', '5 b 0 -150']);
  expect(table(...later, result('3-1', 300, 310))[1]).toBe('2 b 1 10');
});

test('any act can be undone and done again, unless a later one needs it', () => {
  expect(table(result('3-2', 400, 390), undo(4))).toEqual(['1 c 1 10', '2 a 0 0', '2 b 0 0', '4 d 0 -10']);
  expect(table(undo(4), undo(5))).toEqual(table());
  expect(table({ kind: 'unpair', division: 'A', round: 1 }, undo(5))).toEqual(table());
  expect(() => table(undo(3))).toThrow(/step 4 .* undo it first/);
  expect(foldActs([...OPENING, undo(4), undo(3)]).divisions[0].rounds).toEqual([]);
});

test('pairing by hand changes only the tables that it must', () => {
  const { pairings, byes } = foldActs([...OPENING, enter('e'), pair(1, ['ec'])]).divisions[0].rounds[0];
  expect([pairings.map(({ table, players }) => `${table} ${players.join('')}`), byes]).toEqual([['1 ab', '2 ec'], []]);
});

test.each([
  [pair(1, ['ac']), 'has-result'],
  [pair(3, ['ac']), 'wrong-round'],
  [pair(2, ['ac', 'ab']), 'paired-twice'],
  [pair(2, ['az']), 'no-such-player'],
  [{ kind: 'remove-player', player: 'a' }, 'already-paired'],
  [{ kind: 'remove-division', division: 'A' }, 'already-paired'],
  [result('9-9', 1, 2), 'no-such-pairing'],
])('refuses %j', (act, code) => {
  expect(() => applyAct(foldActs(OPENING), act, 5)).toThrow(expect.objectContaining({ code }));
});

/** A finished round robin in which the players come in the order given. */
function season(...divisions) {
  return divisions.map((ids) => {
    const players = [...ids].map((id) => ({ id, name: id, rating: 0, withdrawn: false }));
    return playRounds(newDivision(0, { players }), 'round-robin', 3, ([a, b]) => (a < b ? [400, 300] : [300, 400]));
  });
}

test.each([
  ['abcdefghijkl', ['abce', 'dfgi', 'hjkl']],
  ['bcdefghijkl', ['bced', 'fgih', 'jkl']],
  ['zabcdefghijkl', ['abce', 'dfgi', 'hjklz']],
  ['zyabcdefghijkl', ['abce', 'dfgi', 'hjkl', 'zy']],
])('a league of %s moves one up and one down', (players, divisions) => {
  const next = nextDivisions(season('abcd', 'efgh', 'ijkl'), players.split(''), { divisionSize: 4, promoted: 1 });
  expect(next.map((ids) => ids.join(''))).toEqual(divisions);
});

test('someone who forfeits a whole season is absent', () => {
  const forfeit = { kind: 'result', pairing: '3-2', result: { absent: ['c'], spread: 50 } };
  expect(absentees(foldActs([...OPENING, forfeit]).divisions)).toEqual(['c']);
});

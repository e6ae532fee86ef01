import { expect, it } from 'vitest';
import { countWaiting, groupOf } from './game-group.ts';

const game = (fields) => ({ status: 'playing', seat: 0, seats: [{}, {}], waitsFor: null, unread: 0, ...fields });
const left = { seats: [{ left: true }, {}, {}] };

const CASES = [
  [{ waitsFor: 'move' }, 'turn'],
  [{ waitsFor: 'answer' }, 'turn'],
  [{ status: 'waiting', waitsFor: 'ready' }, 'turn'],
  [{ status: 'waiting', waitsFor: 'invitation' }, 'invitations'],
  [{ unread: 1 }, 'waiting'],
  [{ seats: [{}, { left: true }, {}] }, 'waiting'],
  [{ status: 'over', unseen: true }, 'news'],
  [{ status: 'over', unread: 1 }, 'news'],
  [{ status: 'cancelled', unseen: true }, 'news'],
  [{ ...left, unseen: true }, 'news'],
  [left, undefined],
  [{ status: 'over' }, undefined],
  [{ status: 'waiting', seat: null }, undefined],
];

it.each(CASES)('lists %j under %s', (fields, group) => expect(groupOf(game(fields))).toBe(group));

it('counts the games that need a move or an answer, and not news', () => {
  expect(countWaiting(CASES.map(([fields]) => game(fields)))).toBe(4);
});

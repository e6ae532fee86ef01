import { expect, it } from 'vitest';
import { after, ALPHABETS, dealt, refusal } from '../../test/support/games.ts';
import { gameState } from './game-state.ts';
import { MAX_EVENTS } from './game.ts';
import { restoreGame } from './stored-game.ts';
import { getTileSet } from './tile-sets.ts';

const game = after(dealt('CAT/XIZ', { rules: { preset: 'international' } }), ['8G CAT', '9H XI', 'challenge', '-'], {
  phonies: ['XI'],
  now: 5,
});
const copy = () => JSON.parse(JSON.stringify(game));

it('opens a game stored in format 1', () => {
  const tiles = [
    ['?', 0, 0],
    ['A', 10, 1],
    ['B', 10, 3],
  ].map(([label, count, value]) => ({ label, lower: label.toLowerCase(), count, value }));
  const stored = {
    version: 1,
    tileSet: { name: 'ab', tiles, direction: 'ltr', folds: {} },
    layout: {
      name: 'tiny',
      size: 3,
      letterMultipliers: Array(9).fill(1),
      wordMultipliers: Array(9).fill(2),
      start: { row: 0, column: 0 },
    },
    rules: {
      bingoBonus: 50,
      exchangeMinimum: 7,
      scorelessLimit: 6,
      challenge: 'single',
      challengePoints: 5,
      challengePer: 'play',
      endScoring: 'double',
      clock: null,
    },
    players: [{ name: 'Ann' }, { name: 'Computer', level: 'static' }],
    events: [
      { kind: 'rack', seat: 0, rack: [1, 1, 1, 1, 2, 2, 2] },
      {
        kind: 'play',
        seat: 0,
        play: { kind: 'play', row: 0, column: 0, direction: 'down', tiles: [1, 2] },
        score: 16,
        drawn: [2, 2],
      },
      { kind: 'forfeit', seat: 1, reason: 'resigned' },
    ],
  };
  expect(restoreGame(stored)).toEqual(stored);
  expect(gameState(restoreGame(stored))).toMatchObject({
    scores: [16, 0],
    racks: [[1, 1, 1, 2, 2, 2, 2], []],
    result: { winners: [0] },
  });
});

it('gives built-in equipment back as itself, and keeps any other', () => {
  expect(restoreGame(copy()).tileSet).toBe(getTileSet('english'));
  const tileSet = { ...ALPHABETS.at(-1), name: 'english' };
  expect(restoreGame(dealt('/', { tileSet })).tileSet).toEqual(tileSet);
});

it.each([
  [(stored) => (stored.version = 2), /format 2/],
  [(stored) => delete stored.version, /not a saved game/],
  [(stored) => (stored.events[5].kind = 'dance'), /events\.5/],
  [(stored) => (stored.events[5].seat = 3), /event 6: .*no seat 3/],
  [(stored) => (stored.events[5].play.column = 14), /event 6: .*does not fit/],
  [(stored) => (stored.events[5].play.tiles[0] = 40), /no tile number 40/],
  [(stored) => stored.events.splice(5, 2), /no play to withdraw/],
  [(stored) => stored.layout.wordMultipliers.pop(), /do not fit the board/],
  [(stored) => (stored.events = Array(MAX_EVENTS + 1).fill({ kind: 'pass', seat: 0 })), /events is missing or wrong/],
])('says what is wrong with a damaged game (%#)', (damage, message) => {
  const stored = copy();
  damage(stored);
  expect(refusal(() => restoreGame(stored)).message).toMatch(message);
});

import { expect, it } from 'vitest';
import { parseMove } from '../../../formats/notation.ts';
import { emptyBoard } from '../../../rules/board.ts';
import { createGame } from '../../../rules/game.ts';
import { parseRack } from '../../../rules/tile-text.ts';
import { NO_ANSWER, percentText, tallyOf } from '../round/answers.ts';
import { checkSoloGame as check, mergeSoloGames as merge } from './solo-game.ts';

const setup = createGame({ players: [{ name: '1' }, { name: '2' }], lexicon: 'ENABLE' });
const playOf = (text) => parseMove(emptyBoard(setup.layout, setup.tileSet), text);
const top = { rack: parseRack(setup.tileSet, 'ACTUVVW'), kept: [], redrawn: false, play: playOf('8H CAT'), score: 10 };
const game = (...answers) => ({ setup, rounds: [top], answers, reviewing: false, seconds: 0 });
const short = { play: playOf('8H AT'), score: 4 };

it('opens a stored game, and refuses one that could not be shown', () => {
  expect(() => check(JSON.parse(JSON.stringify(game(short))))).not.toThrow();
  const damaged = [
    game(short, short),
    game({ play: playOf('8H ZA'), score: 22 }),
    game({ ...short, score: '4' }),
    game({ ...short, phonies: 'AT' }),
    { ...game(), reviewing: true },
    { ...game(), rounds: [] },
    { ...game(), rounds: [{ ...top, kept: [26] }] },
  ];
  for (const each of damaged) expect(() => check(each)).toThrow(Error);
});

it('merges two devices into the game that went further, and keeps both if they differ', () => {
  expect([merge(game(), game(short)), merge(game(short), game())]).toEqual([game(short), game(short)]);
  expect(merge(game(short), game(NO_ANSWER))).toBeUndefined();
});

it('counts only the rounds played, and never rounds up to 100%', () => {
  expect(tallyOf([top, top, top], [short, top])).toEqual({ total: 14, top: 20, tops: 1 });
  expect([percentText('en', 2999, 3000), percentText('en', 57, 100)]).toEqual(['99.9%', '57%']);
});

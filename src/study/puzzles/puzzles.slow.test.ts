import { beforeAll, describe, expect, it } from 'vitest';
import { after } from '../../../test/support/games.ts';
import { LAST_WORDS, lastTiles, missedJukebox } from '../../../test/support/review-games.ts';
import { analyse } from '../../engine/champion/analyse.ts';
import { Engine } from '../../engine/engine.ts';
import { formatCgp } from '../../formats/cgp.ts';
import { formatMove, parseMove } from '../../formats/notation.ts';
import { createLexicon } from '../../lexicon/lexicon.ts';
import { openEngine } from '../../node/engines.ts';
import { openLexicon } from '../../node/lexicon/open.ts';
import { tilesUsed } from '../../rules/move.ts';
import { reviewGame } from '../review/review.ts';
import { markAnswer } from './check.ts';
import { revealed, stepsFor } from './puzzle.ts';
import { dailyPuzzle, makePuzzle } from './generator.ts';
import { puzzleOfMistake, reschedule } from './own-mistakes.ts';
import { creditFor, dailyStreak, FIRST_RATING, ratingOf } from './rating.ts';

let engine;
beforeAll(async () => void (engine = openEngine(await openLexicon())));

const outcomeOf = async (puzzle, move) => (await markAnswer(engine, puzzle, move)).outcome;

describe.each([1, 2, 3])('a puzzle from seed %i', (seed) => {
  it('has a bingo that the champion also puts first, and accepts any other', async () => {
    const puzzle = await makePuzzle(engine, 'bingo', seed);
    const { candidates } = await analyse(engine, puzzle.position, { rollouts: 1000 });
    expect(tilesUsed(candidates[0].move)).toHaveLength(7);
    const { moves } = engine.rankMoves(puzzle.position, { top: 40, sort: 'score' });
    for (const { move, leave } of moves)
      expect(await outcomeOf(puzzle, move)).toBe(leave.length ? 'not-bingo' : 'solved');
  });

  it('has a best play that another seed confirms, and refuses a weak one', async () => {
    const puzzle = await makePuzzle(engine, 'best', seed);
    const [best] = (await analyse(engine, puzzle.position, { rollouts: 1500, seed: 99 })).candidates;
    expect(await outcomeOf(puzzle, best.move)).toBe('solved');
    expect(await outcomeOf(puzzle, engine.rankMoves(puzzle.position, { top: 12 }).moves[11].move)).toBe('worse');
  });

  it('has an endgame that its answers win, and the obvious play does not', async () => {
    let question = await makePuzzle(engine, 'endgame', seed);
    expect(await outcomeOf(question, engine.bestMoves(question.position, 1)[0].move)).toBe('not-winning');
    let marking = await markAnswer(engine, question, question.answer);
    while (marking.outcome === 'on-course') {
      question = marking.next;
      marking = await markAnswer(engine, question, question.answer);
    }
    expect(marking.outcome).toBe('solved');
    expect(marking.margin).toBeGreaterThan(0);
  });
});

describe('the daily puzzle', () => {
  const textOf = ({ position, answer }) => `${formatCgp(position)} ${formatMove(position.board, answer)}`;

  // If this changes, people on two releases get different puzzles.
  it('is as it has always been', async () => {
    expect(textOf(await dailyPuzzle(engine, '2027-03-14'))).toMatchInlineSnapshot(
      `"15/15/15/15/15/15/15/3DROID7/15/15/15/15/15/15/15 ACDEEEN/ 0/18 0 E6 CA(R)EENED"`,
    );
  });

  it('owes nothing to leave values, and changes with the day', async () => {
    const other = new Engine(engine.lexicon, { gaddag: engine.gaddag });
    const [first, same, next] = [
      [engine, '2027-01-01'],
      [other, '2027-01-01'],
      [engine, '2027-01-02'],
    ];
    const text = textOf(await dailyPuzzle(...first));
    expect(textOf(await dailyPuzzle(...same))).toBe(text);
    expect(textOf(await dailyPuzzle(...next))).not.toBe(text);
  });

  it('says so when a list is too small for one', async () => {
    const small = new Engine(createLexicon('few', engine.lexicon.tileSet, ['AT', 'TO']), { leaves: engine.leaves });
    await expect(dailyPuzzle(small, '2027-01-01')).rejects.toMatchObject({ code: 'no-puzzle' });
  });
});

describe("a player's own mistake", () => {
  it('comes back as a bingo puzzle, which refuses a phony and a move against the rules', async () => {
    const game = missedJukebox();
    const puzzle = puzzleOfMistake(game, (await reviewGame(engine, game, { rollouts: 300 })).turns[0]);
    const answer = (text) => outcomeOf(puzzle, parseMove(puzzle.position.board, text));
    expect(puzzle.kind).toBe('bingo');
    expect([await answer('H2 JUKEBOX'), await answer('8D JOKEBUX')]).toEqual(['solved', 'phony']);
    await expect(answer('8G CAT')).rejects.toMatchObject({ code: 'not-on-rack' });

    const steps = stepsFor(puzzle.answer).map((step) => revealed(puzzle.answer, step));
    expect(steps.map(({ squares, tiles }) => `${squares.length} ${tiles.length}`)).toEqual([
      '0 0',
      '7 0',
      '5 2',
      '0 7',
    ]);
  });

  it('is an endgame to win if it threw one away, and nothing if it was no mistake', async () => {
    const small = new Engine(LAST_WORDS);
    const game = after(lastTiles(), ['-', '-', '-', '-', '-']);
    const { turns } = await reviewGame(small, game, { rollouts: 300 });
    expect(turns.map((turn) => puzzleOfMistake(game, turn)?.kind)).toEqual([...Array(4), 'endgame']);
  });

  it('rests longer after each success until it is learned, and starts again after a failure', () => {
    const once = reschedule({ due: 0, streak: 0 }, true, 0);
    const twice = reschedule(once, true, 0);
    expect(twice.due).toBeGreaterThan(once.due);
    expect(reschedule(twice, true, 0).due).toBeNull();
    expect(reschedule(twice, false, 0).due).toBeLessThan(once.due);
  });
});

describe('a solver', () => {
  const attempt = (time, credit, rating = 1400, day = '') => ({ time, credit, rating, day, kind: 'bingo' });

  it('gains more from a hard puzzle and less with help, whatever order the history is stored in', () => {
    const [hard, even, helped, failed] = [
      attempt(0, 1, 1800),
      attempt(0, 1),
      attempt(0, creditFor(2, 0)),
      attempt(0, 0),
    ].map((one) => ratingOf([one]));
    expect([hard > even, even > FIRST_RATING, FIRST_RATING > helped, helped > failed]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    const history = [attempt(1, 1), attempt(2, 0, 1700), attempt(3, 1, 1200)];
    expect(ratingOf(history.toReversed())).toBe(ratingOf(history));
  });

  it('keeps a run of days across the end of a month', () => {
    const run = ['2027-02-26', '2027-02-28', '2027-03-01'].map((day) => attempt(0, 1, 1400, day));
    expect([1, 2, 3].map((date) => dailyStreak(run, new Date(2027, 2, date)))).toEqual([2, 2, 0]);
    expect(dailyStreak([...run, attempt(0, 0, 1400, '2027-03-02')], new Date(2027, 2, 2))).toBe(0);
  });
});

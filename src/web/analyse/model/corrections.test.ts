import { describe, expect, it } from 'vitest';
import {
  cursorOf,
  empty,
  goTo,
  insert,
  line,
  racks,
  remove,
  sheet,
  turns,
  type,
  typed,
} from '../../../../test/support/analyses.ts';
import { refusal } from '../../../../test/support/games.ts';
import { randomGame } from '../../../../test/support/random-games.ts';
import { formatGcg } from '../../../formats/gcg/format.ts';
import { parseGcg } from '../../../formats/gcg/parse.ts';
import { gameState } from '../../../rules/game-state.ts';
import { scoreSheet } from '../../../rules/game-view.ts';
import { isChosen, lineOf } from './analysis.ts';
import { correctionsFrom, deleteTurn, fixAside } from './corrections.ts';
import { setRemarks } from './edits.ts';
import { replaySheet } from './replay.ts';

const entered = (...steps) => type(empty(), ...steps);
const opened = (...lines) => cursorOf(parseGcg(['#player1 Ann Ann', '#player2 Bob Bob', ...lines].join('\n')).game);
const scores = (cursor) => scoreSheet(line(cursor)).map(({ score }) => score);
const conflict = ({ analysis }) => replaySheet(analysis.game, analysis.aside).conflict.message;

/** It counts turns from 0. */
const correct = (cursor, turn, ...steps) =>
  correctionsFrom(type(goTo(cursor, turns(cursor)[turn]), ...steps)).replace();
describe('a correction', () => {
  it('takes the old letter out of an inferred rack', () => {
    const fixed = correct(entered('8D CRANE', 'D8 COT'), 0, '8D CRAZE');
    expect(sheet(line(fixed))).toEqual(sheet(line(entered('8D CRAZE', 'D8 COT'))));
    expect(racks(goTo(fixed, Infinity))[0]).toBe('');
  });

  it('mends a bingo whose rack was never given, and holds to a rack that was', () => {
    expect(sheet(line(correct(entered('8D CRANERS'), 0, '8D CRAZERS')))).toEqual(['>Ann: ACERRSZ 8D CRAZERS +92 92']);
    expect(refusal(() => correct(entered('=ACENRST', '8D CRANE'), 0, '8D CRAZE')).code).toBe('not-on-rack');
  });

  it('gives the later racks the new leave', () => {
    const fixed = correct(entered('=ACEIRST', '8G CAT', '-', 'G8 COD'), 0, '8G RAT');
    expect(sheet(line(fixed)).at(-1)).toBe('>Ann: CDEIOS G8 .OD +5 11');
  });

  it('scores a play through the changed letter again, unless its score was typed', () => {
    expect(scores(correct(entered('8G HAVU', 'I7 OVEN'), 0, '8G HABU'))).toEqual([18, 8]);
    expect(scores(entered('8G HAVU', 'I7 OVEN'))).toEqual([20, 9]);
    expect(scores(correct(entered('8G HAVU', 'I7 OVEN 9'), 0, '8G HABU'))).toEqual([18, 9]);
  });

  it("keeps a file's scores and totals where they differed from the rules, and no others", () => {
    const file = opened('>Ann: AHUV 8G HAVU +20 20', '>Bob: ENO I7 O.EN +12 12', '>Ann: S 8G ....S +11 33');
    expect(sheet(line(correct(file, 0, '8G HABU')))).toEqual([
      '>Ann: ABHU 8G HABU +18 18',
      '>Bob: ENO I7 O.EN +12 12',
      '>Ann: S 8G ....S +10 33',
    ]);
  });

  it('keeps a score that is typed again with the same play', () => {
    const retyped = type(goTo(entered('8G CAT', 'G8 COT'), 0), '8G CAT 12');
    expect([scores(retyped), retyped.analysis.variations, retyped.at]).toEqual([[12, 6], [], 1]);
  });

  it('keeps notes, takes the new score off with a withdrawn play, and reaches later variations', () => {
    const game = setRemarks(entered('8G HAVU', 'I7 OVEN', { kind: 'challenge', valid: false }, '-'), 1, ['Hm.']);
    const fixed = correct(goTo(type(goTo(game, 1), 'I7 EVE'), 0), 0, '8G HABU');
    expect(scores(fixed)).toEqual([18, 8, 0, -8, 0]);
    expect(line(fixed).events[1].notes).toEqual(['Hm.']);
    expect(sheet(lineOf(fixed.analysis, 0))).toEqual(['>Ann: ABHU 8G HABU +18 18', '>Bob: EENO I7 E.E +7 7']);
  });
});

describe('a turn that was left out', () => {
  const whole = entered('8G CAT', '-2', '=DEEGNOS', 'J5 DOGS', '5J DO');

  it('is inserted, and the later turns and their racks change hands', () => {
    const short = entered('8G CAT', '=DEEGNOS', 'J5 DOGS', '5J DO');
    expect(line(insert(short, 1, '-2'))).toEqual(line(whole));
    expect(line(correctionsFrom(type(goTo(short, 2), '-2')).insert())).toEqual(line(whole));
    expect(line(remove(whole, 1))).toEqual(line(short));
  });

  it('puts the turns and totals of a file in order', () => {
    const file = opened('>Ann: ACT 8G CAT +10 10', '>Ann: DGOS J5 DOGS +14 24', '>Bob: O 5J .O +6 12');
    const { game, warnings } = parseGcg(formatGcg(line(insert(file, 1, 'G8 COT'))));
    expect([warnings, gameState(game).scores]).toEqual([[], [24, 12]]);
  });

  it('takes its variation with it when it was the only one there', () => {
    const game = entered('8G CAT');
    expect(remove(type(goTo(game, 0), '8G ACT'), 0)).toEqual(goTo(game, 0));
  });

  it('may be a challenge, which can be deleted again', () => {
    const game = entered('8G CAT', 'G8 COT');
    const challenged = correctionsFrom(type(goTo(game, 1), { kind: 'challenge', valid: true })).insert();
    expect(gameState(line(challenged)).scores).toEqual([16, 0]);
    expect(line(deleteTurn(challenged, 1))).toEqual(line(game));
  });
});

describe('turns that no longer fit', () => {
  const game = entered('8G CAT', '=DEEGNOS', 'J5 DOGS', '5J DO 30');
  const broken = correct(game, 0, '8G CATE');

  it('are set aside with the reason, and come back whole with the next correction', () => {
    expect([scores(broken), conflict(broken)]).toEqual([[12], 'J8 already holds E']);
    const stored = JSON.parse(JSON.stringify(broken));
    expect(correct(stored, 0, '8G CAT').analysis).toEqual(game.analysis);
  });

  it('come back when the first of them is fixed', () => {
    const fixed = fixAside(broken, typed(broken, 1, 'J5 DOGE'));
    expect([scores(fixed), fixed.analysis.aside]).toEqual([[12, 8, 30], undefined]);
  });

  it('come back when the missing turn is entered', () => {
    const holed = remove(entered('8G CAT', 'G8 COWS', '12D TOPE'), 1);
    expect(conflict(holed)).toBe('the play at D12 touches no tile on the board');
    expect(line(type(goTo(holed, Infinity), 'G8 COWS'))).toEqual(line(entered('8G CAT', 'G8 COWS', '12D TOPE')));
  });

  it('are an error in a variation, which names the turn', () => {
    const tried = type(goTo(entered('8G CAT', '-'), 1), 'G8 COWS', '12D TOPE');
    expect(refusal(() => remove(tried, 1)).message).toBe('turn 2: the play at D12 touches no tile on the board');
  });
});

it('corrects a game that was dealt, and keeps every rack', () => {
  const game = randomGame(1, { players: [{ name: 'Ann' }, { name: 'Bob' }] }).at(-1);
  const cursor = cursorOf(game);
  const back = remove(insert(cursor, 3, '-'), 3);
  const rows = (some) => scoreSheet(some).map(({ event, rack, total }) => [event.seat, isChosen(event) && rack, total]);
  expect(rows(line(back))).toEqual(rows(game));
});

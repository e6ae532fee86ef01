import { describe, expect, it } from 'vitest';
import { empty, goTo, line, racks, sheet, type, cursorOf } from '../../../../test/support/analyses.ts';
import { after, dealt, EMPTY_ROWS, onlyTiles, refusal } from '../../../../test/support/games.ts';
import { parseCgp } from '../../../formats/cgp.ts';
import { formatGcg } from '../../../formats/gcg/format.ts';
import { parseGcg } from '../../../formats/gcg/parse.ts';
import { gameState } from '../../../rules/game-state.ts';
import { lineOf } from './analysis.ts';
import { correctionsFrom } from './corrections.ts';
import { deleteFrom, promote, setScore } from './edits.ts';

const GAME = type(empty(), '=ACTEIRS', '8G CAT', '=DOGSEEN', 'J5 DOGS', '5J DO');

describe('entering a game', () => {
  it('keeps racks, misscores, exchanges by count and challenges, and reads back from GCG', () => {
    const cursor = type(empty(), '=A', '=ACT', '8G CATX 30', { kind: 'challenge', valid: false }, '-3', '8G CAT +12');
    const { game, warnings } = parseGcg(formatGcg(line(cursor)));
    expect(sheet(game)).toEqual([
      '>Ann: ACTX 8G CATX +30 30',
      '>Ann: ACTX -- -30 0',
      '>Bob:  -3 +0 0',
      '>Ann: ACTX 8G CAT +12 12',
    ]);
    expect(warnings.map(({ code }) => code)).toEqual(['wrong-score', 'wrong-score']);
    expect(line(cursor).events.filter(({ kind }) => kind === 'rack')).toHaveLength(1);
    expect(gameState(line(setScore(cursor, 1, 26))).scores).toEqual([12, 0]);
  });

  it('refuses eight tiles, and a play that the whole rack cannot make', () => {
    expect(refusal(() => type(empty(), '=AEEFNSTU')).code).toBe('rack-too-long');
    expect(refusal(() => type(empty(), '=AEEFNST', '8G CAT')).code).toBe('not-on-rack');
  });

  it('gives the second player the tiles that are left, and counts them at the end', () => {
    const position = parseCgp(`${EMPTY_ROWS} RETAINS/`, { tileSet: onlyTiles('RETAINSQQQQQQQ') });
    expect(racks(type(empty({ position }), '8G AT'))[0]).toBe('QQQQQQQ');
    expect(gameState(line(type(empty({ position }), '8D RETAINS', { kind: 'accept' }))).scores).toEqual([206, 0]);
  });

  it('adds a rack to a move that is already there, without a variation', () => {
    const cursor = type(goTo(GAME, 4), '=EIRSOXY');
    expect(cursor.analysis.variations).toEqual([]);
    expect(sheet(line(cursor)).at(-1)).toMatch(/^>Ann: EIORSXY 5J \.O/);
  });

  it('deletes from a move on, but keeps its rack and the variations after it', () => {
    const cut = deleteFrom(goTo(type(goTo(GAME, 4), '5J DI'), 0), 3);
    expect(racks(cut)[0]).toBe('DEEGNOS');
    expect(sheet(line(cut))).toHaveLength(1);
    expect(sheet(lineOf(cut.analysis, 0)).at(-1)).toMatch(/5J \.I/);
  });
});

describe('a variation', () => {
  const tried = type(goTo(GAME, 1), '8G RAT');

  it('leaves the game alone, and gives the opponent the rack that they had', () => {
    expect(tried.analysis.game).toEqual(GAME.analysis.game);
    expect(racks(tried)).toEqual(['DEEGNOS', '']);
    expect(goTo(tried, 1, 0).variation).toBeUndefined();
  });

  it('is not made for a move that is already there', () => {
    expect(type(goTo(tried, 1), '8G CAT')).toEqual(goTo(tried, 2));
    expect(type(goTo(tried, 1), '8G RAT')).toEqual(tried);
  });

  it('starts from a rack that could not have made the move', () => {
    const cursor = type(goTo(GAME, 1), '=QI', '8H QI');
    expect([cursor.variation, gameState(line(cursor)).scores]).toEqual([0, [22, 0]]);
    expect(cursor.analysis.game).toEqual(GAME.analysis.game);
  });

  it('changes places with the game, and no line is lost', () => {
    const deeper = type(goTo(type(tried, 'J5 DOGS'), 3, 0), '-');
    const lines = ({ analysis }) => [undefined, 0, 1].map((variation) => sheet(lineOf(analysis, variation)).join());
    expect(sheet(line(promote(deeper)))).toEqual(sheet(line(deeper)));
    expect(lines(promote(deeper)).sort()).toEqual(lines(deeper).sort());
  });

  it('corrects one move and keeps the rest', () => {
    const fixed = correctionsFrom(tried).replace();
    expect(sheet(line(fixed)).map((text) => text.split(' ')[3])).toEqual(['RAT', 'DOGS', '.O']);
    expect(fixed.analysis.variations).toEqual([]);
    expect(correctionsFrom(type(tried, 'J5 DOGS'))).toEqual({});
  });
});

it('shows the other rack of a position that was set up, but not one that a game dealt', () => {
  const game = after(dealt('CATERSI/DOGNNNN'), ['8G CAT']);
  expect(racks(cursorOf(game))).toEqual(['ACEIRST', 'DGNNNNO']);
  expect(racks(cursorOf(game, Infinity))).toEqual(['DGNNNNO', '']);
});

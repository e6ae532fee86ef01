import { describe, expect, it } from 'vitest';
import { ALPHABETS, EMPTY_ROWS, playersFor, refusal, rowsWith } from '../../test/support/games.ts';
import { fuzz } from '../../test/support/mutate.ts';
import { randomGame } from '../../test/support/random-games.ts';
import { formatSquare, parseOrigin } from '../rules/coordinates.ts';
import { gameState, positionOf } from '../rules/game-state.ts';
import { scoreSheet } from '../rules/game-view.ts';
import { moveOf } from '../rules/game.ts';
import { getLayout } from '../rules/layout.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { formatCgp, MAX_CGP_LENGTH, parseCgp } from './cgp.ts';
import { formatMove, parseMove } from './notation.ts';

const cat = parseCgp(`${rowsWith('6CAT6')} /`).board;

describe.each(ALPHABETS)('random games in $name', (tileSet) => {
  const layout = getLayout(tileSet.name === 'english_super' ? 'super' : 'standard');
  const steps = [2, 3].flatMap((seats) => [
    randomGame(seats, { tileSet, layout, players: playersFor(seats), rules: { bingoBonus: 30 * seats } }),
  ]);

  it('reads back every move in each style', () => {
    for (const { event, before } of steps
      .flatMap((game) => scoreSheet(game.at(-1)))
      .filter((row) => moveOf(row.event))) {
      for (const style of [{}, { through: 'dots' }, { coordinates: 'german' }]) {
        const text = formatMove(before.board, moveOf(event), style);
        expect(parseMove(before.board, text, { ...style, exact: true })).toEqual(moveOf(event));
      }
    }
  });

  it('reads back every position', () => {
    for (const game of steps.flat()) {
      const position = positionOf(gameState(game));
      const read = parseCgp(formatCgp(position), tileSet.name === 'wide' ? { tileSet } : {});
      expect(JSON.stringify(read)).toBe(JSON.stringify({ ...position, operations: {} }));
    }
  });
});

describe('notation', () => {
  it('takes tiles on the board spelled out, in parentheses or as dots', () => {
    for (const text of ['8F SCATS', '8f scats', '8F S(CAT)S', ' 8F  S...S '])
      expect(formatMove(cat, parseMove(cat, text))).toBe('8F S(CAT)S');
  });

  it('names squares and plays the German way', () => {
    const down = parseOrigin('C5', 15);
    expect(formatSquare(down, 'german')).toBe('E3');
    expect(parseOrigin('3E', 15, 'german')).toEqual(down);
    expect(parseOrigin('H4', 15, 'german')).toEqual(parseOrigin('8D', 15));
    expect(refusal(() => parseMove(cat, 'H7 COT', { coordinates: 'german' })).message).toBe('H8 already holds A');
  });

  it('survives damaged text', () => {
    const counts = fuzz(
      ['8F S(CAT)S', 'H8 .xE', '-AB?'],
      2000,
      (text) => parseMove(cat, text),
      (move) => {
        expect(formatMove(cat, parseMove(cat, formatMove(cat, move), { exact: true }))).toBe(formatMove(cat, move));
      },
    );
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
  });
});

describe('CGP', () => {
  it('keeps the operations that it does not act on, with or without a dash', () => {
    const position = parseCgp(`${rowsWith('6CAT6')} AEINRST/ 0/10 0 -lex NWL23; lm 8G.CAT 10; mcnz 4;`);
    expect(position.rules.scorelessLimit).toBe(4);
    expect(formatCgp(position)).toMatch(/ 0\/10 0 lex NWL23; lm 8G.CAT 10; mcnz 4;$/);
  });

  it('lets no operation forge another, or a line', () => {
    const text = formatCgp({ ...parseCgp(`${EMPTY_ROWS} /`), operations: { lex: 'a; bb 0;\n\u001b[2J' } });
    expect(text).toMatch(/ lex a _bb 0 \[2J; ld english;$/);
  });

  it("does not pass off someone's own tiles as the built-in set of the same name", () => {
    const position = parseCgp(`${EMPTY_ROWS} /`, { tileSet: { ...getTileSet('polish'), name: 'french' } });
    expect(formatCgp(position)).not.toContain('french');
  });

  it.each([
    [`${rowsWith('6CAT5')} /`, 'row 8: it has 14 squares, not 15'],
    [`${rowsWith('6ZZZ6')} /`, 'the board and racks hold 3 of Z, but the english set has 1'],
    [`${rowsWith('6C$T6')} /`, "row 8: '$' (character 3 of '6C$T6') is not a tile in the english set"],
    [`${rowsWith('9'.repeat(400))} /`, 'row 8: it has far more than 15 squares'],
    ['15/15 /', 'the position has 2 rows, but the standard board has 15'],
    [`${EMPTY_ROWS} AEEFNSTU/`, 'the rack AEEFNSTU has 8 tiles; a rack holds 7'],
    [`${EMPTY_ROWS} / 0/0/0`, 'there are 2 racks but 3 scores'],
    ['1'.repeat(MAX_CGP_LENGTH + 1), 'a position has at most 10000 characters'],
  ])('names the fault (%#)', (text, message) => {
    expect(refusal(() => parseCgp(text)).message).toBe(message);
  });

  it('survives damaged text', () => {
    const samples = [
      `${rowsWith('6CaT6')} AEINRS?/Q 0/-10 2 lex NWL23; bb 35;`,
      `${rowsWith('6[CH]O[ll]6')} [RR]// 1/2/3 0 ld spanish;`,
    ];
    const counts = fuzz(samples, 4000, parseCgp, (position) => {
      const { board, racks, scores, rules } = parseCgp(formatCgp(position));
      expect([board.squares.join(), racks, scores, rules]).toEqual([
        position.board.squares.join(),
        position.racks,
        position.scores,
        position.rules,
      ]);
    });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(100);
  });
});

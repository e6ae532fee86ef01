import { describe, expect, it } from 'vitest';
import { after, dealt, EMPTY_ROWS, refusal } from '../../test/support/games.ts';
import { createRules, PRESET_NAMES } from '../rules/game-rules.ts';
import { gameState, positionOf } from '../rules/game-state.ts';
import { getTileSet } from '../rules/tile-sets.ts';
import { challengeRuleOf, formatCgp, operationsOf, parseCgp } from './cgp.ts';
import { tilesAmong } from './named-settings.ts';

const read = (operations, options = {}) => parseCgp(`${EMPTY_ROWS} AB/CD 0/0 2 ${operations}`, options);
const written = (position) => formatCgp(position).split(' ').slice(4).join(' ');
const tilesOfList = tilesAmong([{ name: 'MOTS', tileSet: getTileSet('french') }]);

describe('a named list', () => {
  it.each([
    ['lex MOTS;', 'french'],
    ['lex mots', 'french'],
    ['lex spanish;', 'spanish'],
    ['-lex OSPS49;', 'polish'],
    ['lex DISC2;', 'catalan'],
    ['lex CSW21;', 'english'],
    ['lex file2;', 'english'],
    ['lex MOTS; ld german;', 'german'],
    ['lex CSW21; var classic_super;', 'english_super'],
  ])('in "%s" brings the %s tiles', (operations, name) => {
    expect(read(operations, { tilesOfList }).board.tileSet.name).toBe(name);
  });

  it("gives way to the caller's own", () => {
    expect(read('lex MOTS;', { tilesOfList, defaultTileSet: getTileSet('dutch') }).board.tileSet.name).toBe('dutch');
  });

  it('does not change the tiles of a position that was played with English ones', () => {
    const withList = (lex) => ({ ...read(''), operations: { lex } });
    expect(parseCgp(formatCgp(withList('MOTS')), { tilesOfList }).board.tileSet.name).toBe('english');
    expect(['CSW21', 'english'].map((lex) => written(withList(lex)))).toEqual(['lex CSW21;', 'lex english;']);
  });
});

describe('operations', () => {
  it.each(['-lex MOTS -ld french -bb 40;', 'lex MOTS ld french bb 40', '-lex MOTS; -ld french -bb 40'])(
    'in "%s" are told apart',
    (text) => {
      const { operations, board, rules } = read(text);
      expect([operations, board.tileSet.name, rules.bingoBonus]).toEqual([{ lex: 'MOTS' }, 'french', 40]);
    },
  );

  it('may have spaces and negative numbers in their arguments', () => {
    const text = 'lex words to learn; lm phony.8G.CAT -10; tmr 1000/-2500; var classic;';
    expect(Object.keys(read(text).operations)).toEqual(['lex', 'lm', 'tmr', 'var']);
  });

  it.each(['a -ld french', 'a bb 0', '-oru', 'ld french'])('are not forged by a list called "%s"', (lex) => {
    const again = parseCgp(formatCgp({ ...read(''), operations: { lex } }));
    expect({ ...again, operations: Object.keys(again.operations) }).toEqual({ ...read(''), operations: ['lex'] });
  });

  it.each([
    ['var wordsmog;', "'wordsmog' is a variant that Rackful does not play"],
    ['-lex CSW21 -var wordsmog_super', "'wordsmog_super' is a variant"],
    ['var other;', "'other' is a variant"],
    ['-l1 CSW21 -l2 NWL23', "'-l1 CSW21' gives one player a list of their own"],
    ['passes 3;', "the count of passes must be a whole number from 0 to 2, not '3'"],
    ['exchanges 1;', 'there are 2 racks but 1 counts of exchanges'],
  ])('such as "%s" are refused by name', (text, cause) => {
    expect(refusal(() => read(text)).message).toContain(cause);
  });

  it("can hide the other player's rack", () => {
    expect(read('oru;').racks.map((rack) => rack.length)).toEqual([2, 0]);
  });

  it.each(['casual', 'single', 'double', 'triple', 'five-point', 'ten-point'])(
    'name the %s challenge rule',
    (preset) => {
      const english = getTileSet('english');
      const rules = createRules(english, { preset });
      const { operations } = parseCgp(formatCgp({ ...read(''), operations: operationsOf(undefined, rules) }));
      expect(createRules(english, challengeRuleOf(operations))).toEqual(rules);
    },
  );
});

describe('rules', () => {
  it("are written where they differ from other programs' defaults, or from ours", () => {
    expect(written(read('ld spanish;'))).toBe('ld spanish; etl 1; mcnz 12;');
    expect(written(read('ld spanish; etl 7; mcnz 6;'))).toBe('ld spanish; etl 7; mcnz 6;');
    expect(written(read('etl 7; mcnz 6; bb 50;'))).toBe('');
  });

  it.each(PRESET_NAMES)('of the %s preset read back, with their counts', (preset) => {
    const game = after(dealt('ABCDEFG/HIJKLMN', { rules: { preset, clock: null } }), ['-AB', '-', '-']);
    const position = positionOf(gameState(game));
    expect(parseCgp(formatCgp(position))).toEqual({ ...position, operations: {} });
  });

  it('of our own have codes', () => {
    const game = after(dealt('ABCDEFG/HIJKLMN', { rules: { preset: 'polish' } }), ['-AB', '-', '-']);
    expect(written(positionOf(gameState(game)))).toBe(
      'mcnz 12; passrounds 2; exchangelimit 3; passes 2; exchanges 0/1;',
    );
  });
});

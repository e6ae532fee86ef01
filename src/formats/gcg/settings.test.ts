import { describe, expect, it } from 'vitest';
import { after, dealt, EMPTY_ROWS, playersFor, refusal } from '../../../test/support/games.ts';
import { gameState } from '../../rules/game-state.ts';
import { createGame } from '../../rules/game.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseCgp } from '../cgp.ts';
import { tilesAmong } from '../named-settings.ts';
import { formatGcg } from './format.ts';
import { gcgGames, parseGcg } from './parse.ts';

const PLAYERS = '#player1 a Ann\n#player2 b Bob\n';
const tilesOfList = tilesAmong([{ name: 'MOTS', tileSet: getTileSet('french') }]);

describe('a named list', () => {
  it.each([
    ['#lexicon MOTS', 'french'],
    ['#note #rackful lexicon mots', 'french'],
    ['#lexicon FRA24', 'french'],
    ['#lexicon MOTS\n#tile-distribution dutch', 'dutch'],
    ['#lexicon CSW21\n#game-type classic_super', 'english_super'],
  ])('in %j brings the %s tiles, though no score tells', (header, name) => {
    const { game, warnings } = parseGcg(`${header}\n${PLAYERS}>a: AEIOU - +0 0`, { tilesOfList });
    expect([game.tileSet.name, warnings]).toEqual([name, []]);
  });
});

it.each(['#game-type wordsmog', '#game-type WordSmog_Super', '#note Variant: wordsmog'])('refuses "%s"', (line) => {
  expect(refusal(() => parseGcg(`#title x\n${line}\n${PLAYERS}`))).toMatchObject({
    code: 'unplayed-variant',
    message: expect.stringMatching(/^line 2: 'wordsmog\w*' is a variant/i),
  });
});

describe('tiles of several letters', () => {
  const catalan = after(dealt('A[L·L]L[NY]N[QU]?/', { tileSet: getTileSet('catalan') }), ['8H AL[L·L]N[NY][qu]']);

  it('are bare in Catalan, and in brackets on request, and read the same', () => {
    const [bare, bracketed] = [formatGcg(catalan), formatGcg(catalan, { brackets: true })];
    expect(bare).toMatch(/^>Ann: \S+ 8H ALL·LNNYqu \+/m);
    expect(bare).not.toContain('[');
    expect(bracketed).toContain(' 8H AL[L·L]N[NY][qu] +');
    expect(parseGcg(bare)).toEqual(parseGcg(bracketed));
    expect(gameState(parseGcg(bare).game).board).toEqual(gameState(catalan).board);
  });

  it('keep their brackets in Spanish', () => {
    const spanish = after(dealt('[CH]CHO/', { tileSet: getTileSet('spanish') }), ['8H [CH]OCH']);
    expect(formatGcg(spanish)).toContain(' 8H [CH]OCH +');
  });
});

describe('rules', () => {
  const copy = { ...getTileSet('spanish'), name: 'mio' };

  it('of a copied tile set read back, and are English where an older record leaves them out', () => {
    const game = dealt('/', { tileSet: copy, rules: { challenge: 'double' } });
    const text = formatGcg(game);
    expect(parseGcg(text).game.rules).toMatchObject({ exchangeMinimum: 1, scorelessLimit: 12 });
    for (const note of ['', '#note #rackful rules {"challenge":"void"}\n']) {
      const older = text.replace(/^#note #rackful rules.*\n/m, note);
      expect(parseGcg(older).game.rules).toMatchObject({ exchangeMinimum: 7, scorelessLimit: 6 });
    }
  });

  it('have no limit on passes or exchanges unless the record states one', () => {
    const turns = ['-1', '-1', '-1', '-1', '-1', '-1', '-1', '-', '-', '-', '-', '-'];
    const moves = turns.map((move, turn) => `>${'ab'[turn % 2]}: ${move} +0 0\n`).join('');
    const warnings = (rules) =>
      parseGcg(`#tile-distribution spanish\n${PLAYERS}${moves}#note #rackful rules ${JSON.stringify(rules)}`).warnings;
    expect(warnings({ challenge: 'single' })).toEqual([]);
    expect(warnings({ passRounds: 2, exchangeLimit: 3 })).toMatchObject([
      { line: 10, code: 'exchange-limit' },
      { line: 15, message: 'play goes on after 4 passes' },
    ]);
  });

  it('do not count a turn lost to a challenge among the passes', () => {
    const game = after(dealt('CAT/', { rules: { preset: 'family' } }), ['8G CAT', 'challenge', '-', '-', '-', '-']);
    expect(game.events.filter(({ kind }) => kind === 'pass').map(({ lost }) => lost)).toEqual([true, ...Array(4)]);
    expect(parseGcg(formatGcg(game)).warnings).toEqual([]);
  });

  it('keep the counts of a game that starts from a position', () => {
    const position = parseCgp(`${EMPTY_ROWS} AB/ 0/0 3 passrounds 2; passes 3; exchangelimit 3; exchanges 3/1;`);
    const { game } = parseGcg(formatGcg(createGame({ players: playersFor(2), position })));
    expect(gameState(game)).toMatchObject({ passes: 3, exchanges: [3, 1], rules: { passRounds: 2, exchangeLimit: 3 } });
  });
});

describe('several games in one file', () => {
  const first = `#title One\n${PLAYERS}>a: EHY 8F HEY +18 18\n#note well begun`;
  const second = '#player1 c Cy\n#player2 a Al\n>c: KUY 8G KYU +42 42\n';
  const header = '#character-encoding UTF-8\n#lexicon FRA24\n#note Variant: classic\n';

  it.each([
    ['\n', 6],
    ['\r\n\r\n', 7],
    ['\n\ufeff', 6],
    ['', 5],
    ['\ufeff', 5],
  ])('joined by %j each read as they do alone', (joint, line) => {
    const games = gcgGames(first + joint + header + second);
    expect(games.map((game) => game.line)).toEqual([1, line]);
    expect(games.map(({ read }) => read())).toEqual([parseGcg(first), parseGcg(header + second)]);
  });

  it('are refused until one is chosen, which keeps the line numbers of the file', () => {
    const text = `${first}\n${second}stray\n${PLAYERS}`;
    expect(refusal(() => parseGcg(text))).toMatchObject({
      code: 'several-games',
      message: 'this holds 3 games, and the second begins at line 6; choose one with the option gameNumber',
    });
    const lines = [1, 2, 3].map((gameNumber) => parseGcg(text, { gameNumber }).warnings.map(({ line }) => line));
    expect(lines).toEqual([[], [8, 9], []]);
    expect(refusal(() => parseGcg(text, { gameNumber: 4 })).message).toBe('there is no game 4: this holds 3');
  });

  it('are not seen in one player declared again', () => {
    expect(refusal(() => parseGcg(`${first}\n#player1 a Ann\n>b: - +0 0`)).message).toBe(
      'line 6: #player1 is declared twice',
    );
  });
});

describe('encodings', () => {
  const nameIn = (bytes, options = {}) => parseGcg(bytes, options).game.players[0].name;
  const declaring = (name, player) => `#character-encoding ${name}\n#player1 a ${player}\n#player2 b Bob`;

  it('are taken from the option, then a byte order mark, then the declaration', () => {
    const bytes = Buffer.from(declaring('ISO-8859-2', '\xa3ukasz'), 'latin1');
    expect([nameIn(bytes), nameIn(bytes, { encoding: 'latin1' })]).toEqual(['Łukasz', '£ukasz']);
    for (const form of ['utf8', 'utf16le']) {
      expect(nameIn(Buffer.from(`\ufeff#title x\n${declaring('ISO-8859-2', 'Łukasz')}`, form))).toBe('Łukasz');
    }
  });

  it.each(['UTF-8', 'ASCII', 'klingon'])('are detected in a file that wrongly declares %s', (name) => {
    expect(nameIn(Buffer.from(declaring(name, 'José Muñoz'), 'latin1'))).toBe('José Muñoz');
  });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { after, ALPHABETS, dealt, playersFor, rackOf, refusal } from '../../../test/support/games.ts';
import { checkRoundTrips, randomGame } from '../../../test/support/random-games.ts';
import { gameState } from '../../rules/game-state.ts';
import { moverPosition, scoreSheet, viewOf } from '../../rules/game-view.ts';
import { MAX_EVENTS } from '../../rules/game.ts';
import { tilesUsed } from '../../rules/move.ts';
import { unseenTiles } from '../../rules/position.ts';
import { getTileSet } from '../../rules/tile-sets.ts';
import { parseLayout } from '../equipment.ts';
import { formatGcg } from './format.ts';
import { MAX_GCG_BYTES } from './lines.ts';
import { parseGcg } from './parse.ts';

const record = (...lines) => ['#player1 a Ann', '#player2 b Bob', ...lines].join('\n');
const read = (...lines) => parseGcg(record(...lines));
const HEY = '>a: EHY 8F HEY +18 18';

describe('reading', () => {
  it.each(['F8 HAZE', 'F8 .AZE', 'f8 (H)AZE'])('takes %s as three tiles for 36', (play) => {
    const { game, warnings } = read(HEY, `>b: AEZ ${play} +36 36`, '#rack1 ABC');
    expect(warnings).toEqual([]);
    expect(tilesUsed(game.events[1].play)).toHaveLength(3);
    expect(rackOf(game, 0)).toBe('ABC');
  });

  it.each([
    '>b:  - +0 0',
    '>b:  -3 +0 0',
    '>a:  (challenge) +5 23',
    '>b: QV -QV +0 0',
    '>a: EHY -- -18 0',
    '>b:  (time) -10 -10',
  ])('writes "%s" back as it came', (line) => {
    const { game, warnings } = read(HEY, line);
    expect(warnings).toEqual([]);
    expect(formatGcg(game)).toContain(`\n${HEY}\n${line}\n`);
  });

  it('keeps notes in order, with their later lines, and unknown pragmas in their places', () => {
    const body = [
      HEY,
      '#note one',
      '#note two',
      'goes on',
      '#- ',
      '#- > quoted',
      '#orientation x',
      '>b:  - +0 0',
      '#>a: AB 9F AB +1 1',
    ];
    const { game } = parseGcg(`#style wsc\n#id io.woogles abc\n${record(...body)}`);
    expect(game.events[0].notes).toEqual(['one', 'two\ngoes on\n\n> quoted']);
    expect(game.pragmas).toEqual(['#style wsc', '#id io.woogles abc']);
    expect(game.events.map(({ pragmas }) => pragmas)).toEqual([['#orientation x'], ['#>a: AB 9F AB +1 1']]);
    expect(parseGcg(formatGcg(game)).game).toEqual(game);
  });

  it("reads Quackle's +-6 as a loss", () => {
    const passes = Array.from({ length: 6 }, (_, turn) => `>${'ab'[turn % 2]}: - +0 0`);
    expect(gameState(read(...passes, '>b: ?ILNOTT (ILNOTT?) +-6 -6').game).scores).toEqual([0, -6]);
  });

  it('takes racks in the header as those of the last position', () => {
    const { game } = read('#rack1 QUIZ', '#rack2 ABC', HEY, '>b: XYZ -X +0 0');
    expect([rackOf(game, 0), rackOf(game, 1)]).toEqual(['IQUZ', 'ABC']);
  });

  it('accounts for every tile on each side of a withdrawn play', () => {
    const { game } = read(
      '>a: AEEGTTV 8D VETTAGE +80 80',
      '>a: AEEGTTV -- -80 0',
      '>b: ACTXYZE 8G CAT +10 10',
      '>a: AEEGTTV -V +0 0',
    );
    expect(gameState(game, 2)).toMatchObject({ scores: [0, 0], bagSize: 86, turn: 1 });
    expect([0, 1, 2, 3].map((count) => gameState(game, count).bagSize)).toEqual([86, 79, 86, 83]);
    for (const { index, before } of scoreSheet(game)) {
      expect(gameState(game, index)).toEqual(before);
      const position = moverPosition(game, index);
      expect(
        unseenTiles(position).length + position.racks[0].length + before.board.squares.filter(Boolean).length,
      ).toBe(100);
    }
  });

  it.each([
    ['>b: AEEFNSTU - +0 0', 'rack-too-long'],
    ['>b: AEZ F8 .AZE +46 46', 'wrong-score'],
    ['>b: AEZ F8 .AZE +36 37', 'wrong-total'],
    ['>b: AEQ F8 .AZE +36 36', 'not-on-rack'],
    ['>a: AEZ F8 .AZE +36 54', 'out-of-turn'],
    ['>b: AA A1 AA +6 6', 'play-not-connected'],
    ['>a: (Q) +20 38', 'early-end'],
    ['Sent from my phone', 'stray-text'],
  ])('opens "%s" with a warning', (line, code) => {
    expect(read(HEY, line).warnings).toMatchObject([{ line: 4, code }]);
  });

  it.each([
    ['>b: AEZ F8 MAZE +36 36', 'F8 already holds H'],
    ['>b: AEZ F8 .AZE lots', "'lots' is not a score"],
    ['>b: AEZ -8 +0 0', "an exchange is of 1 to 7 tiles, not '8'"],
    ['>c: - +0 0', "the player 'c' is not declared"],
    ['>b AEZ - +0 0', "'>b AEZ - +0 0' is not a move: it needs a nickname and a colon"],
    ['#rack3 A', '#rack3 belongs to no player'],
    ['#note #rackful forfeit 3 resigned', "'forfeit 3 resigned' is not an event"],
    ['#note #rackful rules {"bingoBonus":"x"}', 'the setting bingoBonus must be a whole number from 0 to 1000'],
  ])('refuses "%s" with its line and cause', (line, cause) => {
    expect(refusal(() => read(HEY, line))).toMatchObject({ message: `line 4: ${cause}`, details: { line: 4 } });
  });

  it('reads the same names in any encoding', () => {
    const text = '#player1 é Zoë\r\n#player2 b Bob\r\n>é: - +0 0';
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(text, 'latin1'),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      `\ufeff${text.normalize('NFD')}`,
    ]) {
      expect(parseGcg(bytes).game.players[0].name).toBe('Zoë');
    }
    const polish = Buffer.from('#character-encoding ISO-8859-2\n#player1 a \xa3ukasz\n#player2 b Bob', 'latin1');
    expect(parseGcg(polish).game.players[0].name).toBe('Łukasz');
  });

  it('refuses what is past its limits', () => {
    expect(refusal(() => parseGcg(new Uint8Array(MAX_GCG_BYTES + 1))).message).toMatch(/at most 1 MB/);
    expect(refusal(() => read('>a: -\n>b: -\n'.repeat(MAX_EVENTS))).message).toMatch(/at most 10000 events/);
    expect(refusal(() => read(`>a: ${'A'.repeat(900_000)} - +0 0`)).message).toMatch(/far too long/);
  });
});

describe('a record that names no tile set', () => {
  const unnamed = (tileSet) => {
    const rules = { preset: 'double', exchangeMinimum: 7, scorelessLimit: 6 };
    for (let seed = 0; ; seed++) {
      const game = randomGame(seed, { tileSet, players: playersFor(2), rules }).at(-1);
      if (gameState(game).result.reason === 'out') return formatGcg(game).replace(/^#tile-distribution.*\n/m, '');
    }
  };

  it.each(ALPHABETS.filter(({ name }) => !/english|wide/.test(name)))(
    'is found to be $name, and says so',
    (tileSet) => {
      const { game, warnings } = parseGcg(unnamed(tileSet));
      expect(game.tileSet).toBe(tileSet);
      expect(warnings).toMatchObject([{ code: 'tile-set-detected' }]);
    },
  );

  it('is refused when several fit, unless one is given', () => {
    const text = record('>a: ÅR 8H ÅR +10 10');
    expect(refusal(() => parseGcg(text)).message).toMatch(/several fit \(norwegian, swedish\)/);
    expect(parseGcg(text, { tileSet: getTileSet('swedish') }).warnings).toEqual([]);
  });

  it('stays English when one miscount happens to suit another language', () => {
    const { game, warnings } = read('>a: KIT 8H KIT +24 24');
    expect([game.tileSet.name, warnings[0].code]).toEqual(['english', 'wrong-score']);
  });
});

describe('writing', () => {
  it("carries a user's own tiles and board", () => {
    const layout = parseLayout(`name: standard\nstart: B2\n${'.d.T.q.Q.\n'.repeat(9)}`);
    const tileSet = ALPHABETS.at(-1);
    for (const game of randomGame(3, { tileSet, layout, players: playersFor(3) }).slice(-2)) {
      checkRoundTrips(game);
      expect(parseGcg(formatGcg(game)).game).toMatchObject({ tileSet, layout });
    }
  });

  it('names a published lexicon for other programs, and any other only for itself', () => {
    const written = (lexicon) => formatGcg({ ...dealt('/'), lexicon });
    expect(written('CSW21')).toContain('\n#lexicon CSW21\n');
    expect(written('english')).not.toContain('#lexicon');
    expect(parseGcg(written('english')).game.lexicon).toBe('english');
  });

  it("holds no rack but the viewer's", () => {
    const game = after(dealt('CATQXZJ/VVWWKFF'), ['8G CAT', '-VV']);
    const lines = (seat) =>
      formatGcg(viewOf(game, seat))
        .split('\n')
        .filter((line) => /^>|^#rack/.test(line));
    expect(lines()).toEqual(['>Ann: ACT 8G CAT +10 10', '>Bob:  -2 +0 0']);
    expect(lines(1)).toEqual(['>Ann: ACT 8G CAT +10 10', '>Bob: FFKVVWW -VV +0 0', `#rack2 ${rackOf(game, 1)}`]);
  });

  it('lets no name, title, note or pragma forge a line or hold a control character', () => {
    const pieces = [
      '\n',
      '\r',
      '\u2028',
      '\u0085',
      '\u001b[2J',
      ' ',
      'x',
      ':',
      '>',
      '#',
      '>Bob: - +0 99',
      '#player1 z Z',
      '#rack1 Q',
      '#rackful forfeit 1 time',
      '#note ',
      '#unsuccessful-challenge',
      '#- ',
    ];
    const nasty = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(''));
    const clean = after(dealt('CAT/'), ['8G CAT', '-']);
    const property = fc.property(nasty, nasty, nasty, (name, note, other) => {
      const noted = { ...clean, events: clean.events.with(-1, { ...clean.events.at(-1), notes: [note, other] }) };
      const players = [
        { name, level: other },
        { name: other, nickname: name },
      ];
      const text = formatGcg({
        ...noted,
        players,
        title: other,
        lexicon: note,
        notes: [name],
        pragmas: [`#${note}`, other],
      });
      expect(text).not.toMatch(/[^\P{Cc}\n]|\u2028/u);
      const { game, warnings } = parseGcg(text);
      expect(warnings).toEqual([]);
      expect(gameState(game)).toMatchObject({ scores: [10, 0], racks: gameState(clean).racks, phase: 'playing' });
      expect(scoreSheet(game).map(({ event }) => [event.kind, event.lost])).toEqual([
        ['play', undefined],
        ['pass', undefined],
      ]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

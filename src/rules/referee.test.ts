import { describe, expect, it } from 'vitest';
import { after, dealt, onlyTiles, playersFor, rackOf, refusal, rowsWith } from '../../test/support/games.ts';
import { checkRoundTrips } from '../../test/support/random-games.ts';
import { formatGcg } from '../formats/gcg/format.ts';
import { isBoardEmpty } from './board.ts';
import { createRules, PRESET_NAMES } from './game-rules.ts';
import { gameState, positionOf } from './game-state.ts';
import { moverPosition } from './game-view.ts';
import { createGame, undo } from './game.ts';
import { unseenTiles } from './position.ts';
import { seededRandom } from './random.ts';
import { act, startGame } from './referee.ts';
import { faceValue } from './tile-set.ts';
import { getTileSet } from './tile-sets.ts';
import { formatTiles } from './tile-text.ts';

const referee = { isWord: () => true, random: seededRandom(1) };
const lastRacks = (rules) => dealt('VETTAGE/QUIZSON', { tileSet: onlyTiles('VETTAGEQUIZSON'), rules });

describe('moves', () => {
  it('scores a play, refills the rack and passes the turn', () => {
    const state = gameState(after(dealt('CATSXYZ/'), ['8G CAT']));
    expect(state).toMatchObject({ scores: [10, 0], turn: 1, bagSize: 83, rackSizes: [7, 7] });
    expect(state.racks[0]).toHaveLength(7);
  });

  it('names every phony when challenges are void', () => {
    const game = after(dealt('CAT/XZ'), ['8G CAT']);
    const error = refusal(() => after(game, ['9G XZ'], { phonies: ['XZ', 'CX'] }));
    expect(error).toMatchObject({ code: 'not-a-word', details: { words: 'XZ, CX' } });
    expect(refusal(() => after(game, ['challenge'])).code).toBe('no-challenges');
  });

  it('refuses tiles not held, a move out of turn, and a move before the deal or after the end', () => {
    const game = dealt('CATSXYZ/');
    expect(refusal(() => after(game, ['8G DOG'])).message).toBe('the rack ACSTXYZ lacks DOG');
    expect(refusal(() => act(game, 1, { kind: 'pass' }, referee)).code).toBe('not-your-turn');
    expect(refusal(() => after(createGame({ players: playersFor(2) }), ['-'])).code).toBe('game-not-started');
    expect(refusal(() => after(game, ['resign', '-'])).code).toBe('game-over');
  });

  it.each([[[64, 1]], [[0, 200]], [[1.5, 1]], [[64 + 40, 1]]])('refuses the made-up tiles %j', (tiles) => {
    const play = { kind: 'play', row: 7, column: 7, direction: 'across', tiles };
    expect(refusal(() => act(dealt('?A/'), 0, play, referee)).code).toBe('bad-tile');
    expect(refusal(() => act(dealt('?A/'), 0, { kind: 'exchange', tiles }, referee)).code).toBe('bad-tile');
  });

  it('counts an exchange of seven as a scoreless turn and no bingo', () => {
    expect(gameState(after(dealt('AEIOUUV/'), ['-AEIOUUV']))).toMatchObject({
      scores: [0, 0],
      scorelessTurns: 1,
      bagSize: 86,
    });
  });

  it('draws before the exchanged tiles go back', () => {
    const game = dealt('QQQQQQQ/AAAAAAA', { tileSet: onlyTiles('QQQQQQQAAAAAAAEEEEEEE') });
    expect(rackOf(after(game, ['-QQQQQQQ']), 0)).toBe('EEEEEEE');
  });

  it.each([
    [6, {}, '-A', 'exchange-bag-low'],
    [7, {}, '-A', undefined],
    [1, { preset: 'spanish' }, '-A', undefined],
    [1, { preset: 'spanish' }, '-AA', 'exchange-bag-low'],
    [0, { preset: 'spanish' }, '-A', 'exchange-bag-low'],
  ])('with %i in the bag and rules %j, %s gives %s', (bag, rules, move, code) => {
    const game = dealt('AAAAAAA/', { tileSet: onlyTiles('A'.repeat(14 + bag)), rules });
    expect(refusal(() => after(game, [move]))?.code).toBe(code);
  });

  it('takes back a move with all that followed from it', () => {
    const start = dealt('CAT/DOG', { rules: { preset: 'double' } });
    const played = after(start, ['8G CAT']);
    expect(undo(after(played, ['challenge']))).toEqual(played);
    expect(undo(after(played, ['-DOG']), 0)).toEqual(start);
    expect(refusal(() => undo(start)).code).toBe('nothing-to-undo');
  });
});

describe('challenges', () => {
  const played = (rules) => after(dealt('CAT/XIZEEEE', { rules }), ['8G CAT', '9H XI']);
  const challenged = (rules, phonies = [], words) =>
    gameState(after(played(rules), [{ kind: 'challenge', words }], { phonies }));

  it.each([
    ['single', [10, 22], 0],
    ['double', [10, 22], 1],
    ['five-point', [10, 27], 0],
    ['ten-point', [10, 32], 0],
    ['international', [10, 37], 0],
    ['swedish', [0, 22], 0],
  ])('under %s rules a failed challenge leaves %j and seat %i to move', (preset, scores, turn) => {
    expect(challenged({ preset })).toMatchObject({ scores, turn, canChallenge: false, phase: 'playing' });
  });

  it.each(PRESET_NAMES.filter((preset) => createRules(getTileSet('english'), { preset }).challenge !== 'void'))(
    'under %s rules a phony comes off and its rack and draw are restored',
    (preset) => {
      const before = gameState(after(dealt('CAT/XIZEEEE', { rules: { preset } }), ['8G CAT']));
      const { board, racks, bagSize, scores } = before;
      expect(challenged({ preset }, ['TI'])).toMatchObject({
        board,
        racks,
        bagSize,
        scores,
        scorelessTurns: 1,
        turn: 0,
      });
    },
  );

  it('gives the game to whoever is right under triple rules, whatever the score', () => {
    expect(challenged({ preset: 'triple' }).result).toEqual({ reason: 'challenge', winners: [1] });
    expect(challenged({ preset: 'triple' }, ['XI']).result).toEqual({ reason: 'challenge', winners: [0] });
  });

  it('judges only the chosen words, so a phony can survive', () => {
    expect(challenged({ preset: 'international' }, ['TI'], [0, 1]).scores).toEqual([10, 32]);
    expect(challenged({ preset: 'international' }, ['TI'], [1, 1]).scores).toEqual([10, 27]);
    expect(challenged({ preset: 'international' }, ['TI'], [2]).scores).toEqual([10, 0]);
    for (const words of [[], [3], [-1], [0.5]])
      expect(refusal(() => challenged({ preset: 'single' }, [], words)).code).toBe('bad-challenge');
  });

  it('allows one challenge, and only straight after the play', () => {
    for (const first of ['challenge', '-']) {
      expect(refusal(() => after(played({ preset: 'single' }), [first, 'challenge'])).code).toBe(
        'nothing-to-challenge',
      );
    }
  });

  it('treats the board as empty again when the opening play comes off', () => {
    const game = after(dealt('VETTAGE/CAT', { rules: { preset: 'double' } }), ['8D VETTAGE', 'challenge'], {
      phonies: ['VETTAGE'],
    });
    expect(isBoardEmpty(gameState(game).board)).toBe(true);
    expect(refusal(() => after(game, ['9D CAT'])).code).toBe('play-misses-start');
    expect(gameState(after(game, ['H8 CAT'])).scores).toEqual([0, 10]);
  });

  it('goes on after a phony out-play, with the old rack, which the opponent now knows', () => {
    const off = after(lastRacks({ preset: 'double' }), ['8D VETTAGE', 'challenge'], { phonies: ['VETTAGE'] });
    expect(formatTiles(off.tileSet, moverPosition(off).racks[1])).toBe('AEEGTTV');
    const passed = after(off, ['-']);
    expect(gameState(passed)).toMatchObject({ phase: 'playing', scorelessTurns: 2, turn: 0 });
    expect(moverPosition(passed)).toMatchObject({ scorelessTurns: 2, rules: { scorelessLimit: 6 } });
    expect(rackOf(passed, 0)).toBe('AEEGTTV');
    expect(gameState(after(passed, ['8H AT', '-', '8G V(AT)']))).toMatchObject({ phase: 'playing', turn: 1 });
  });
});

describe('the end', () => {
  it('comes at once under void rules, and otherwise waits for an answer', () => {
    expect(gameState(after(lastRacks({}), ['8D VETTAGE']))).toMatchObject({
      scores: [80 + 50, 0],
      result: { reason: 'out', winners: [0] },
    });
    const waiting = after(lastRacks({ preset: 'five-point' }), ['8D VETTAGE']);
    expect(gameState(waiting).phase).toBe('out-play');
    expect(refusal(() => after(waiting, ['8D (VETTAGE)S'])).code).toBe('out-play-pending');
    for (const answer of ['accept', '-']) expect(gameState(after(waiting, [answer])).scores).toEqual([130, 0]);
    expect(gameState(after(waiting, ['challenge'])).scores).toEqual([135, 0]);
    expect(refusal(() => after(lastRacks({}), ['accept'])).code).toBe('nothing-to-accept');
  });

  it('deducts the racks as they are after the last exchanges', () => {
    let game = dealt('/');
    for (let turn = 0; turn < 6; turn++) game = after(game, [`-${rackOf(game, turn % 2)}`]);
    const { racks, scores, result } = gameState(game);
    expect(racks[1]).toEqual(game.events.findLast(({ kind }) => kind === 'exchange').drawn.toSorted((a, b) => a - b));
    expect(scores).toEqual(racks.map((rack) => -faceValue(game.tileSet, rack)));
    expect(result.reason).toBe('scoreless');
  });

  it('deducts both racks from a passed-out game', () => {
    const game = after(
      dealt('FHIKOPU/?ANNZZZ', { tileSet: getTileSet('polish'), scores: '10/18' }),
      Array(6).fill('-'),
    );
    expect(gameState(game).scores).toEqual([-7, 12]);
    expect(formatGcg(game)).toContain('>Ann: FHIKOPU (FHIKOPU) -17 -7\n>Bob: ?ANNZZZ (?ANNZZZ) -6 12\n');
  });

  it.each([
    ['plus-minus', [406, 404]],
    ['double', [408, 406]],
  ])('scores going out as %s, and keeps that on saving', (endScoring, scores) => {
    const tileSet = onlyTiles('AAAAAAAAAAAAOZZ', 'polish');
    const start = dealt('O/ZZ', {
      tileSet,
      rows: rowsWith('1AAAAAAAAAAAA2'),
      scores: '402/406',
      rules: { endScoring },
    });
    const game = after(start, ['E8 (A)O']);
    expect(gameState(game).scores).toEqual(scores);
    checkRoundTrips(game);
  });

  it('starts the count of scoreless turns again at a play worth nothing', () => {
    const game = after(dealt('??/'), [
      '-',
      '-',
      '-',
      '-',
      { kind: 'play', row: 7, column: 7, direction: 'across', tiles: [65, 65] },
    ]);
    expect(gameState(game)).toMatchObject({ scores: [0, 0], scorelessTurns: 0 });
  });

  it('can be a tie', () => {
    const game = after(dealt('AAAAAAA/EEEEEEE', { rules: { scorelessLimit: 2 } }), ['-', '-']);
    expect(gameState(game).result.winners).toEqual([0, 1]);
  });

  it('takes from every other rack in a game of three', () => {
    const tileSet = onlyTiles('VETTAGEQUIZSONAAAAAAA');
    const game = after(dealt('VETTAGE/QUIZSON/AAAAAAA', { tileSet, rules: { endScoring: 'plus-minus' } }), [
      '8D VETTAGE',
    ]);
    expect(gameState(game).scores).toEqual([80 + 32, -25, -7]);
  });

  it('lets the others play on when one of three resigns, even out of turn', () => {
    const game = act(after(dealt('CAT//'), ['8G CAT']), 0, { kind: 'resign' }, referee);
    expect(gameState(after(game, ['-', '-']))).toMatchObject({ turn: 1, phase: 'playing' });
    expect(refusal(() => act(game, 0, { kind: 'resign' }, referee)).code).toBe('not-your-turn');
    expect(gameState(after(game, ['resign'])).result).toEqual({ reason: 'resigned', winners: [2] });
  });
});

describe('setting up', () => {
  it('puts each setting over the preset, and the preset over the tile set', () => {
    const rules = createRules(getTileSet('spanish'), {
      preset: 'blitz',
      bingoBonus: 35,
      challenge: undefined,
      clock: { incrementMs: 0 },
    });
    expect(rules).toMatchObject({
      exchangeMinimum: 1,
      bingoBonus: 35,
      challenge: 'void',
      clock: { initialMs: 180_000, incrementMs: 0 },
    });
    expect(createRules(getTileSet('english'), { preset: 'blitz', clock: null }).clock).toBeNull();
  });

  it.each([
    [{ players: playersFor(1) }, 'bad-player-count'],
    [{ players: [...playersFor(4), { name: 'Eve' }] }, 'bad-player-count'],
    [{ tileSet: onlyTiles('ABC') }, 'too-few-tiles'],
    [{ rules: { preset: 'constructor' } }, 'unknown-preset'],
    [{ rules: { scorelessLimit: 0 } }, 'bad-rule'],
    [{ rules: { challenge: 'quadruple' } }, 'bad-rule'],
    [{ rules: { clock: { initialMs: 0 } } }, 'bad-rule'],
    [{ rules: { clock: { incrementMs: Number.NaN } } }, 'bad-rule'],
  ])('refuses bad settings (%#)', (setup, code) => {
    expect(refusal(() => createGame({ players: playersFor(2), ...setup })).code).toBe(code);
  });

  it('draws by place in the sorted bag, so that anyone with the same numbers can check the tiles', () => {
    const game = startGame(createGame({ players: playersFor(2) }), { random: () => 0 });
    expect([rackOf(game, 0), rackOf(game, 1)]).toEqual(['??AAAAA', 'AAAABBC']);
    expect(unseenTiles(positionOf(gameState(game)))).toHaveLength(93);
  });
});

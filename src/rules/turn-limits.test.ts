import { describe, expect, it } from 'vitest';
import { after, dealt, playersFor, rackOf, refusal } from '../../test/support/games.ts';
import { createRules } from './game-rules.ts';
import { gameState } from './game-state.ts';
import { moverPosition } from './game-view.ts';
import { createGame, undo } from './game.ts';
import { defaultPlayRules } from './position.ts';
import { restoreGame } from './stored-game.ts';
import { getTileSet, originOf, TILE_SET_NAMES } from './tile-sets.ts';

const passes = (count) => Array(count).fill('-');
const phaseOf = (game) => gameState(game).phase;
const exchange = (game) => after(game, [`-${rackOf(game, gameState(game).turn)[0]}`]);
const exchanges = (game, count) => Array.from({ length: count }).reduce(exchange, game);
const stored = (game) => restoreGame(JSON.parse(JSON.stringify(game)));

describe('an ending by passes', () => {
  it.each([
    ['spanish', '/', 4],
    ['polish', '/', 4],
    ['german', '/', 4],
    ['french', '/', 6],
    ['family', '/', 4],
    ['family', '//', 6],
    ['family', '///', 8],
    ['casual', '///', 6],
  ])('comes under %s rules with the racks %s after %i', (preset, racks, count) => {
    const game = after(dealt(racks, { rules: { preset } }), passes(count - 1));
    expect(phaseOf(game)).toBe('playing');
    const { result, scores } = gameState(after(stored(game), ['-']));
    expect(result.reason).toBe('scoreless');
    expect(Math.max(...scores)).toBeLessThan(0);
  });

  it('is put off by an exchange, a withdrawn play or a lost turn', () => {
    const three = after(dealt('DOG/CAT', { rules: { preset: 'family' } }), passes(3));
    const withdrawn = after(three, ['8G CAT', 'challenge'], { phonies: ['CAT'] });
    for (const game of [exchange(three), withdrawn, after(three, ['8G CAT', 'challenge'])]) {
      expect([3, 4].map((count) => phaseOf(after(game, passes(count))))).toEqual(['playing', 'over']);
    }
  });

  it('waits only for those who still play, and for each of them', () => {
    const left = after(dealt('//', { rules: { preset: 'family' } }), [...passes(3), 'resign']);
    expect([3, 4].map((count) => phaseOf(after(left, passes(count))))).toEqual(['playing', 'over']);
  });

  it('leaves the count of scoreless turns in force', () => {
    const game = exchanges(dealt('/', { rules: { preset: 'spanish' } }), 11);
    expect([phaseOf(game), phaseOf(exchange(game))]).toEqual(['playing', 'over']);
    expect(phaseOf(exchanges(dealt('/', { rules: { preset: 'german' } }), 20))).toBe('playing');
  });
});

describe('a limit on exchanges', () => {
  const five = exchanges(dealt('/', { rules: { preset: 'polish' } }), 5);

  it('gives each Polish player three', () => {
    expect(refusal(() => exchanges(five, 2))).toMatchObject({ code: 'exchange-limit', details: { limit: 3 } });
    expect(refusal(() => exchange(after(five, ['-']))).code).toBe('exchange-limit');
    expect(gameState(exchange(undo(exchange(five)))).exchanges).toEqual([3, 3]);
  });

  it('goes with the passes into a position, and into a game that starts from it', () => {
    const position = moverPosition(after(five, passes(2)));
    expect(position).toMatchObject({ passes: 2, exchanges: [2, 3], rules: { passRounds: 2, exchangeLimit: 3 } });
    expect(moverPosition(stored(createGame({ players: playersFor(2), position })))).toEqual(position);
  });
});

describe('the settings', () => {
  const english = getTileSet('english');

  it("lift a preset's limits with null", () => {
    const rules = createRules(english, { preset: 'polish', passRounds: null, exchangeLimit: null });
    expect(Object.keys(rules)).toEqual(Object.keys(createRules(english)));
  });

  it.each([{ passRounds: 0 }, { passRounds: '2' }, { exchangeLimit: -1 }, { exchangeLimit: 1.5 }])(
    'refuse %j',
    (settings) => expect(refusal(() => createRules(english, settings)).code).toBe('bad-rule'),
  );

  it("follow a set's tiles, not its name", () => {
    const spanish = getTileSet('spanish');
    const [blank, ...letters] = spanish.tiles;
    const copy = { ...spanish, name: 'mine', tiles: [{ ...blank, count: 3 }, ...letters.toReversed()] };
    expect(defaultPlayRules(copy)).toMatchObject({ exchangeMinimum: 1, scorelessLimit: 12 });
    expect(defaultPlayRules({ ...english, name: 'spanish' })).toEqual(defaultPlayRules(english));
    expect(TILE_SET_NAMES.map((name) => originOf({ ...getTileSet(name), name: 'mine' }))).toEqual(TILE_SET_NAMES);
  });
});

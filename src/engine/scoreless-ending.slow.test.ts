import { describe, expect, it } from 'vitest';
import { after, playersFor } from '../../test/support/games.ts';
import { keyOfPlay, slowPlays, smallEnding } from '../../test/support/slow-plays.ts';
import { gameState, positionOf } from '../rules/game-state.ts';
import { createGame } from '../rules/game.ts';
import { PASS } from '../rules/move.ts';
import { seededRandom } from '../rules/random.ts';
import { act } from '../rules/referee.ts';
import { faceValue } from '../rules/tile-set.ts';
import { analyse } from './champion/analyse.ts';
import { utilityOfCandidate } from './champion/rollout-stats.ts';

const keyOf = (move) => (move.kind === 'play' ? keyOfPlay(move) : `${move.kind} ${String(move.tiles)}`);
const find = (candidates, move) => candidates.find((candidate) => keyOf(candidate.move) === keyOf(move));
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

describe('against an exhaustive search by the referee', () => {
  const referee = { isWord: () => true, random: () => 0 };

  /** The position with one, two or three passes left, by the count of scoreless turns or by passes alone. */
  function nearEnding(seed, { position, unseen }, left = 1 + (seed % 3)) {
    // The leads are about what the racks will take away, so that the result is often in doubt.
    const worth = (tiles) => faceValue(position.board.tileSet, tiles);
    const lead = worth(position.racks[0]) - worth(unseen.slice(0, 7)) + Math.floor(seededRandom(seed)() * 13) - 6;
    const counts =
      seed % 2 === 0
        ? { scorelessTurns: 6 - left, rules: { ...position.rules, scorelessLimit: 6 } }
        : {
            scorelessTurns: 4 - left,
            passes: 4 - left,
            rules: { ...position.rules, scorelessLimit: 12, passRounds: 2 },
          };
    return { ...position, ...counts, scores: [lead, 0] };
  }

  function gameFrom(seed, position, others) {
    const rules = { endScoring: seed % 4 < 2 ? 'double' : 'plus-minus' };
    const racks = [position.racks[0], ...others];
    // A game must have tiles enough to fill its racks, so a small set takes the place of a whole one afterwards.
    const { tileSet } = position.board;
    const whole = { ...tileSet, tiles: tileSet.tiles.map((kind) => ({ ...kind, count: kind.count + 9 })) };
    const board = { ...position.board, tileSet: whole };
    const game = createGame({ players: playersFor(racks.length), rules, position: { ...position, board, racks } });
    return { ...game, tileSet, opening: { ...game.opening, rackSizes: racks.map((rack) => rack.length) } };
  }

  const movesIn = (words, state) => [
    ...[...slowPlays(words, positionOf(state)).values()].map(({ move }) => move),
    PASS,
  ];

  /** The first seat's final lead with best play. It knows no rule itself: the referee says when the game ends, and how. */
  function finalLead(words, game, known = new Map()) {
    const state = gameState(game);
    const lead = state.scores[0] - Math.max(...state.scores.slice(1));
    if (state.phase === 'over') return lead;
    const key = JSON.stringify([state.board.squares, state.racks, state.turn, state.scorelessTurns, state.passes]);
    if (!known.has(key)) {
      const leads = movesIn(words, state).map((move) => finalLead(words, act(game, state.turn, move, referee), known));
      known.set(key, (state.turn === 0 ? Math.max : Math.min)(...leads) - lead);
    }
    return lead + known.get(key);
  }

  /** Each way to take `count` of some tiles, as what is left. */
  const lessAny = (tiles, count) =>
    count === 0
      ? [tiles]
      : tiles.flatMap((_, at) =>
          lessAny(tiles.slice(at + 1), count - 1).map((rest) => [...tiles.slice(0, at), ...rest]),
        );

  const resultAfter = (game, moves) => {
    const { result } = gameState(after(game, moves));
    return result.winners.includes(0) ? 1 / result.winners.length : 0;
  };

  it('has the same value for every move of an endgame', async () => {
    let endedByPassing = 0;
    // A last pass is seldom best, so seeds where it is are added.
    for (const seed of [...Array(36).keys(), 192, 201, 363, 378]) {
      const world = smallEnding(seed, { held: 2, left: 4, wordCount: 16, size: 4 });
      const position = nearEnding(seed, world);
      const game = gameFrom(seed, position, [world.unseen]);
      const moves = movesIn(world.words, gameState(game));
      const known = new Map();
      const gains = moves.map(
        (move) => finalLead(world.words, act(game, 0, move, referee), known) - position.scores[0],
      );
      const include = moves.slice(-8);
      const { candidates, exact } = await analyse(world.engine, position, { rollouts: 1e7, include });
      expect([seed, exact, candidates[0].spread, ...include.map((move) => find(candidates, move).spread)]).toEqual([
        seed,
        true,
        Math.max(...gains),
        ...gains.slice(-8),
      ]);
      endedByPassing += Number(seed % 3 === 0 && moves.length > 1 && candidates[0].move.kind === 'pass');
    }
    expect(endedByPassing).toBe(4);
  });

  it.each([
    ['pre-endgame', 1],
    ['pre-endgame', 2],
    ['simulation', 4],
    ['static', 4],
  ])('gives by %s, with %i in the bag, the chance of a last pass over every deal', async (wanted, bag) => {
    const without = { simulation: ['pre-endgames'], static: ['pre-endgames', 'simulation'] }[wanted];
    const chances = new Set();
    for (let seed = 0; seed < 10; seed++) {
      const world = smallEnding(seed, { held: 7, left: 14 + bag, wordCount: 10, size: 4 });
      const position = nearEnding(seed, world, 1);
      const racks = lessAny(world.unseen, bag);
      const chance = mean(racks.map((rack) => resultAfter(gameFrom(seed, position, [rack]), [PASS])));
      const rollouts = bag === 2 ? 18_000 : 400;
      const { method, candidates } = await analyse(world.engine, position, { rollouts, without, include: [PASS] });
      const pass = find(candidates, PASS);
      expect([seed, method]).toEqual([seed, wanted]);
      expect(Math.abs(pass.winProbability - chance)).toBeLessThan(4 * pass.winError + 1e-6);
      // Unasked, it finds a move at least as good.
      const [best] = (await analyse(world.engine, position, { rollouts, without, breadth: 1 })).candidates;
      expect(utilityOfCandidate(best)).toBeGreaterThan(utilityOfCandidate(pass) - 1e-6);
      chances.add(chance);
    }
    expect([...chances].some((chance) => chance > 0 && chance < 1)).toBe(true);
  });

  it('counts on the other player to take a win that a pass offers, with two in the bag', async () => {
    let offered = 0;
    for (let seed = 0; seed < 10; seed++) {
      const world = smallEnding(seed, { held: 7, left: 16, wordCount: 10, size: 4 });
      const position = nearEnding(seed, world, 2);
      const games = lessAny(world.unseen, 2).map((rack) => gameFrom(seed, position, [rack]));
      const most = mean(games.map((game) => resultAfter(game, [PASS, PASS])));
      const { candidates } = await analyse(world.engine, position, { rollouts: 18_000, include: [PASS] });
      expect(find(candidates, PASS).winProbability).toBeLessThan(most + 1e-6);
      offered += Number(most < 0.5);
    }
    expect(offered).toBeGreaterThan(1);
  });

  it('gives the chance of a last pass among three players', async () => {
    for (let seed = 0; seed < 6; seed++) {
      const world = smallEnding(seed, { held: 7, left: 23, wordCount: 10, size: 4 });
      const [third, unseen] = [world.unseen.slice(0, 7), world.unseen.slice(7)];
      const rules = { ...world.position.rules, scorelessLimit: 1000, passRounds: 2 };
      const counts = { scorelessTurns: 5, passes: 5, scores: [10 * seed, 0, 3], rules };
      const position = { ...world.position, ...counts, racks: [world.position.racks[0], [], third] };
      const results = lessAny(unseen, 2).map((rack) => resultAfter(gameFrom(seed, position, [rack, third]), [PASS]));
      const pass = find((await analyse(world.engine, position)).candidates, PASS);
      expect(Math.abs(pass.winProbability - mean(results))).toBeLessThan(4 * pass.winError + 1e-6);
    }
  });
});

/** Games by link for tests: seeded random ones, and ones in which each side makes its highest-scoring play. */
import { formatCgp } from '../../src/formats/cgp.ts';
import { FINGERPRINTS } from '../../src/formats/link/fingerprint.ts';
import { type LinkGame, type LinkMove, replayLinkGame, withMove } from '../../src/formats/link/link-game.ts';
import { parseMove } from '../../src/formats/notation.ts';
import { gameState, type GameState } from '../../src/rules/game-state.ts';
import { moverPosition } from '../../src/rules/game-view.ts';
import { createGame, type GameSetup } from '../../src/rules/game.ts';
import { mixBits, type Random, seededRandom } from '../../src/rules/random.ts';
import { act, type Action, startGame } from '../../src/rules/referee.ts';
import { randomAction, setupFor } from './random-games.ts';

export function newLinkGame(seed: number, setup: Partial<GameSetup> = {}): LinkGame {
  const { players, tileSet, layout, rules, lexicon } = createGame({
    players: [{ name: 'Ann' }, { name: 'Bob' }],
    ...setup,
    rules: { ...setup.rules, clock: null },
  });
  return { setup: { seed, players, tileSet, layout, rules, lexicon: lexicon ?? 'english' }, moves: [] };
}

/** One more move, by the player whose turn it is unless `seat` is given. Every word is good unless `valid` is false. */
export function moved(link: LinkGame, action: Action, { seat = -1, valid = true, fingerprint = 7 } = {}): LinkGame {
  const mover = seat < 0 ? gameState(replayLinkGame(link)).turn : seat;
  return withMove(link, mover, action, { isWord: () => valid, fingerprint });
}

function randomMove(state: GameState, random: Random): LinkMove {
  const action = randomAction(state, random, 0.15);
  const move = { seat: state.turn, action, fingerprint: random() < 0.1 ? FINGERPRINTS - 1 : 7 };
  if (action.kind !== 'challenge') return move;
  return { ...move, action: { ...action, words: action.words!.toSorted((a, b) => a - b) }, valid: random() < 0.5 };
}

export function withRandomMove(link: LinkGame, random: Random): LinkGame {
  return { ...link, moves: [...link.moves, randomMove(gameState(replayLinkGame(link)), random)] };
}

/** A whole game. Successive seeds run through the presets and the tile sets. */
export function randomLinkGame(seed: number, setup: Partial<GameSetup> = setupFor(seed)): LinkGame {
  const random = seededRandom(seed);
  const link = newLinkGame(mixBits(seed), { ...setup, players: [{ name: 'Ann Lee' }, { name: 'Zoë 🦊' }] });
  // It is refereed as it goes, since `withMove` would replay the whole game for every move.
  const draws = seededRandom(link.setup.seed);
  let game = startGame({ ...replayLinkGame(link), events: [] }, { random: draws });
  const moves: LinkMove[] = [];
  for (let state = gameState(game); !state.result; state = gameState(game)) {
    const move = randomMove(state, random);
    game = act(game, move.seat, move.action, { isWord: () => move.valid ?? true, random: draws });
    moves.push(move);
  }
  return { ...link, moves };
}

/** Plays on in English to the end, or until the game has `length` moves. */
export async function withTopMoves(link: LinkGame, fingerprint: number, length = Infinity): Promise<LinkGame> {
  const { topMove } = await import('./top-move.ts');
  for (
    let game = replayLinkGame(link);
    !gameState(game).result && link.moves.length < length;
    game = replayLinkGame(link)
  ) {
    const position = moverPosition(game);
    link = moved(link, parseMove(position.board, await topMove({ cgp: formatCgp(position) })), { fingerprint });
  }
  return link;
}

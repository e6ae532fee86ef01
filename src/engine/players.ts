import { hasWord } from '../lexicon/lexicon.ts';
import { isSlur } from '../lexicon/slurs.ts';
import type { Board } from '../rules/board.ts';
import { gameState } from '../rules/game-state.ts';
import { moverPosition } from '../rules/game-view.ts';
import type { Game } from '../rules/game.ts';
import { type Move, PASS } from '../rules/move.ts';
import { challengeableWords } from '../rules/outcomes.ts';
import type { Position } from '../rules/position.ts';
import { mixBits } from '../rules/random.ts';
import type { Action } from '../rules/referee.ts';
import { wordsMade } from '../rules/scoring.ts';
import { analyse } from './champion/analyse.ts';
import { valueMove } from './champion/candidates.ts';
import { lastTurnOf } from './last-turn.ts';
import { secondsToSpare } from './champion/time-management.ts';
import type { AnalysisOptions } from './champion/types.ts';
import type { Engine } from './engine.ts';
import { humanlikeMove, type Skill } from './humanlike.ts';
import type { LeavesHandle } from './host/module.ts';
import { canEvaluate } from './host/host.ts';
import { playerKind } from './levels.ts';
import { endingMoves, isEndingNear, staticCandidate, withoutRiskyExchanges } from './scoreless-ending.ts';

/** The options of a search are for the champion; the other levels answer at once. */
export interface PlayerOptions extends Omit<AnalysisOptions, 'include' | 'breadth' | 'isAcceptable'> {
  /** One of `PLAYER_NAMES`. */
  readonly level: string;
  /** The same seed and position give the same move. */
  readonly seed?: number;
  readonly allowSlurs?: boolean;
  /** Whether it infers the other rack from a game's last turn. No match has shown that to help. */
  readonly infers?: boolean;
  /** The time in milliseconds, for reading a game's clocks. */
  readonly now?: number;
}

/** How long the champion thinks, unless it is told otherwise or its clock is short. */
const CHAMPION_SECONDS = 1.5;

const SKILLS = {
  beginner: {
    vocabulary: 'basic',
    studiedLength: 0,
    recall: 0.7,
    anagramSkill: [0, 0.7, 0.7, 0.5, 0.3, 0.12, 0.03, 0],
    placementSkill: 0.4,
    leaveWeight: 0,
  },
  casual: {
    vocabulary: 'common',
    studiedLength: 0,
    recall: 0.78,
    anagramSkill: [0, 0.9, 0.9, 0.75, 0.55, 0.35, 0.15, 0.1],
    placementSkill: 0.6,
    leaveWeight: 0.1,
  },
  regular: {
    vocabulary: 'familiar',
    studiedLength: 2,
    recall: 0.85,
    anagramSkill: [0, 1, 1, 0.9, 0.75, 0.55, 0.4, 0.3],
    placementSkill: 0.7,
    leaveWeight: 0.4,
  },
  club: {
    vocabulary: 'wide',
    studiedLength: 3,
    recall: 0.92,
    anagramSkill: [0, 1, 1, 1, 0.95, 0.85, 0.75, 0.75],
    placementSkill: 0.92,
    leaveWeight: 0.9,
  },
} as const satisfies Record<string, Skill>;

export function makesSlur(board: Board, move: Move): boolean {
  return wordsMade(board, move).some((word) => isSlur(board.tileSet, word));
}

function staticMove(
  engine: Engine,
  position: Position,
  leaves: LeavesHandle,
  isAcceptable: (move: Move) => boolean,
): Move {
  const [{ move }] = engine.bestMoves(position, 1, leaves);
  if (isAcceptable(move)) return move;
  return engine.bestMoves(position, 64, leaves).find((other) => isAcceptable(other.move))?.move ?? PASS;
}

/** Where the network cannot help, `learned` plays as `expert`. */
async function networkMove(engine: Engine, position: Position, isAcceptable: (move: Move) => boolean): Promise<Move> {
  const network = await engine.models.networkOrNotice(position.board.layout);
  const move = network && canEvaluate(position) && engine.host.learnedMove(position, network).move;
  return move && isAcceptable(move) ? move : staticMove(engine, position, engine.host.ownLeaves, isAcceptable);
}

/** The move, unless scoreless turns are about to end the game and either ending it or playing on wins more often. */
function withEndingInMind(engine: Engine, position: Position, move: Move, isAcceptable: (move: Move) => boolean): Move {
  if (!isEndingNear(position)) return move;
  const safe =
    move.kind === 'play'
      ? move
      : staticMove(engine, withoutRiskyExchanges(position), engine.host.ownLeaves, isAcceptable);
  return [safe, move, ...endingMoves(position)]
    .map((each) => staticCandidate(engine, position, valueMove(engine, position, each)))
    .reduce((best, each) => (each.winProbability > best.winProbability ? each : best)).move;
}

/** A level's move. It is given a position, so it cannot see more than the position tells. */
export async function chooseMove(engine: Engine, position: Position, options: PlayerOptions): Promise<Move> {
  const name = playerKind(options.level);
  const isAcceptable = (move: Move): boolean => options.allowSlurs === true || !makesSlur(position.board, move);
  if (name === 'greedy') return staticMove(engine, position, 0, isAcceptable);
  if (name === 'expert' || name === 'learned') {
    const move =
      name === 'learned'
        ? await networkMove(engine, position, isAcceptable)
        : staticMove(engine, position, engine.host.ownLeaves, isAcceptable);
    return withEndingInMind(engine, position, move, isAcceptable);
  }
  // Mixing in the position means that a caller may give one seed for a whole game.
  const details = [...position.scores, position.scorelessTurns, ...position.racks[0]];
  const seed = details.reduce((bits, detail) => mixBits(bits + detail), mixBits(options.seed ?? 0));
  if (name !== 'champion') return humanlikeMove(engine, position, SKILLS[name], seed, isAcceptable);
  const { seconds = CHAMPION_SECONDS } = options;
  const { candidates } = await analyse(engine, position, { ...options, seconds, seed, isAcceptable, breadth: 1 });
  return candidates[0].move;
}

/** What a level does when it is its turn in a game: challenge a phony, accept an out-play, or move. */
export async function chooseAction(engine: Engine, game: Game, options: PlayerOptions): Promise<Action> {
  const state = gameState(game);
  const phonies = challengeableWords(state).flatMap(({ tiles }, index) =>
    hasWord(engine.lexicon, tiles) ? [] : [index],
  );
  if (phonies.length > 0) return { kind: 'challenge', words: phonies };
  if (state.phase === 'out-play') return { kind: 'accept' };
  const seconds = secondsToSpare(game, options.seconds ?? CHAMPION_SECONDS, options.now);
  const lastTurn = options.infers ? lastTurnOf(game) : undefined;
  return chooseMove(engine, moverPosition(game), { ...options, seconds, lastTurn });
}

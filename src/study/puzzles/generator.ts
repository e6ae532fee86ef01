/** Makes puzzles from the positions of quick self-play games. */
import { analyse } from '../../engine/champion/analyse.ts';
import type { Candidate } from '../../engine/champion/types.ts';
import type { Engine, RankedMove } from '../../engine/engine.ts';
import { makesSlur } from '../../engine/players.ts';
import { SelfPlayGame } from '../../engine/self-play.ts';
import { InputError, quote } from '../../rules/errors.ts';
import { type Move, placementsOf } from '../../rules/move.ts';
import { bagSize, type Position, withBothRacks } from '../../rules/position.ts';
import { mixBits, seededRandom, shuffled } from '../../rules/random.ts';
import { isBingo } from '../../rules/scoring.ts';
import { BLANK, RACK_SIZE } from '../../rules/tiles.ts';
import { costOf, gapBetween, isBeyondNoise } from '../review/grades.ts';
import { mainWords } from '../review/verdict.ts';
import { createPuzzle, type Puzzle, type PuzzleKind } from './puzzle.ts';

/** Chooses a play, or gives the game up. */
export type Policy = (engine: Engine, position: Position) => RankedMove | undefined;

const SPARE_MOVES = 8;

const isCleanPlay = ({ board }: Position, { move }: RankedMove): boolean =>
  move.kind === 'play' && !makesSlur(board, move);

export const byEquity: Policy = (engine, position) =>
  engine.bestMoves(position, SPARE_MOVES).find((ranked) => isCleanPlay(position, ranked));

/** Highest score first, and then by squares and tiles, so that the order owes nothing to how the moves were found. */
export function inFixedOrder(moves: readonly RankedMove[]): RankedMove[] {
  const keyOf = (move: Move): string =>
    move.kind === 'play' ? JSON.stringify(placementsOf(move).map(({ row, column, tile }) => [row, column, tile])) : '';
  return moves.toSorted((a, b) => b.score - a.score || (keyOf(a.move) < keyOf(b.move) ? -1 : 1));
}

/** It follows from the rules and the word list alone, so no change to the engine's judgement can alter its games. */
export const byScore: Policy = (engine, position) => {
  const list = engine.allMoves(position);
  const indexes = Array.from({ length: list.length }, (_, index) => index);
  const top = indexes.reduce((most, index) => Math.max(most, list.score(index)), 0);
  const tied = indexes.filter((index) => list.score(index) === top).map((index) => list.at(index));
  return inFixedOrder(tied).find((ranked) => isCleanPlay(position, ranked));
};

/** Each position of one game after the first, as its mover sees it. */
export function* positionsOfGame(engine: Engine, seed: number, policy: Policy): Generator<Position> {
  const game = new SelfPlayGame(engine.lexicon.tileSet, seededRandom(seed));
  for (let turn = 0; !game.isOver; turn++) {
    if (turn > 0) yield game.position;
    const chosen = policy(engine, game.position);
    if (chosen?.move.kind !== 'play') return;
    game.play(chosen);
  }
}

/** Makes a puzzle of a position, if its answer is clearly better than every other move. */
export type PuzzleMaker = (engine: Engine, position: Position) => Puzzle | undefined | Promise<Puzzle | undefined>;

/** Near the end of the bag a bingo can be the wrong play. */
const LEAST_BAG = 14;
const MOST_BINGO_WORDS = 3;
/** Every bingo must outscore every other play by more than the tiles that it spends could be worth. */
const BINGO_MARGIN = 30;
const MARGIN_PER_BLANK = 25;

/** It uses scores only. The daily puzzle rests on that, and on these numbers. */
export const bingoPuzzle: PuzzleMaker = (engine, position) => {
  if (bagSize(position) < LEAST_BAG) return undefined;
  const list = engine.allMoves(position);
  const found: RankedMove[] = [];
  let otherScore = 0;
  for (let index = 0; index < list.length && list.isPlay(index); index++) {
    if (list.tileCount(index) === RACK_SIZE) found.push(list.at(index));
    else otherScore = Math.max(otherScore, list.score(index));
  }
  const blanks = position.racks[0].filter((tile) => tile === BLANK).length;
  if (found.some(({ score }) => score < otherScore + BINGO_MARGIN + blanks * MARGIN_PER_BLANK)) return undefined;
  const moves = inFixedOrder(found).map(({ move }) => move);
  const words = mainWords(position.board, moves).length;
  if (moves[0]?.kind !== 'play' || words > MOST_BINGO_WORDS) return undefined;
  if (moves.some((move) => makesSlur(position.board, move))) return undefined;
  return createPuzzle('bingo', position, moves[0], -60 * (words - 1));
};

/** In points, by score and leave and again by simulation. */
const CLEAR_LEAD = 8;
const CONFIRMING_ROLLOUTS = 3000;

/** Such as an anagram in the same place. */
export const isAlike = (a: RankedMove, b: RankedMove): boolean =>
  a.score === b.score && a.leave.join() === b.leave.join();

export const bestPlayPuzzle: PuzzleMaker = async (engine, position) => {
  if (bagSize(position) < LEAST_BAG) return undefined;
  const ranked = engine.bestMoves(position, 8);
  const [top] = ranked;
  const second = ranked.find((other) => !isAlike(other, top));
  if (isBingo(top.move) || !second || top.equity - second.equity < CLEAR_LEAD) return undefined;

  const [best, ...others] = (await analyse(engine, position, { rollouts: CONFIRMING_ROLLOUTS, breadth: 4 })).candidates;
  const isWorse = (other: Candidate): boolean => {
    const loss = { ...gapBetween(best, other), equityError: other.spreadGapError, winError: other.winGapError };
    return isAlike(other, best) || (costOf(loss) >= CLEAR_LEAD && isBeyondNoise(loss));
  };
  if (best.move.kind !== 'play' || !isAlike(best, top) || !others.every(isWorse)) return undefined;
  if (makesSlur(position.board, best.move)) return undefined;
  const isTopScore = engine.rankMoves(position, { top: 1, sort: 'score' }).moves[0].score === best.score;
  return createPuzzle('best', position, best.move, isTopScore ? 0 : 250);
};

/** On both racks together. More would be too much to work out in one's head. */
const MOST_ENDGAME_TILES = 10;
const SOLVING_ROLLOUTS = 4000;
const ALTERNATIVES = 8;
const CLEAR_ENDGAME_LEAD = 4;

/** The scores are set so that the best play wins, and neither the obvious one nor its nearest rivals do. */
export const endgamePuzzle: PuzzleMaker = async (engine, seen) => {
  const { racks } = withBothRacks(seen);
  if (bagSize(seen) > 0 || racks[0].length < 3 || racks.flat().length > MOST_ENDGAME_TILES) return undefined;
  const [obvious] = engine.bestMoves(seen, 1);
  const options = { rollouts: SOLVING_ROLLOUTS, breadth: ALTERNATIVES, include: [obvious.move] };
  const { candidates, exact } = await analyse(engine, seen, options);
  const [best] = candidates;
  const rival = candidates.find((other) => !isAlike(other, best));
  if (!exact || !rival || candidates.some(({ proved }) => proved !== 'spread')) return undefined;
  const gap = best.spread - rival.spread;
  if (best.move.kind !== 'play' || isAlike(best, obvious) || gap < CLEAR_ENDGAME_LEAD) return undefined;
  if (makesSlur(seen.board, best.move)) return undefined;

  const lead = Math.floor(gap / 2) - best.spread;
  const other = Math.round((seen.scores[0] + seen.scores[1] - lead) / 2);
  const position = { ...seen, racks, scores: [other + lead, other] };
  return { ...createPuzzle('endgame', position, best.move, 50 * Math.min(best.line.length, 7)), line: best.line };
};

const MAKERS: Readonly<Record<PuzzleKind, PuzzleMaker>> = {
  bingo: bingoPuzzle,
  best: bestPlayPuzzle,
  endgame: endgamePuzzle,
};
/** How many are made to choose among by rating. Bingos cost next to nothing. */
const CHOICES: Readonly<Record<PuzzleKind, number>> = { bingo: 6, best: 3, endgame: 2 };
const NEAR_ENOUGH = 150;
const MOST_GAMES = 400;

/** At most one puzzle from each game. */
async function* puzzles(engine: Engine, maker: PuzzleMaker, policy: Policy, seed: number): AsyncGenerator<Puzzle> {
  for (let game = 0; game < MOST_GAMES; game++) {
    const gameSeed = mixBits(mixBits(seed) + game);
    for (const position of shuffled([...positionsOfGame(engine, gameSeed, policy)], seededRandom(gameSeed + 1))) {
      const puzzle = await maker(engine, position);
      if (!puzzle) continue;
      yield puzzle;
      break;
    }
  }
}

function noPuzzle({ lexicon: { name } }: Engine): InputError {
  return new InputError('no-puzzle', `the list ${quote(name)} has too few words for this kind of puzzle`, { name });
}

/** A new puzzle, as near to a rating as a few tries get. It takes fixed work, so the same seed gives the same one. */
export async function makePuzzle(engine: Engine, kind: PuzzleKind, seed: number, rating?: number): Promise<Puzzle> {
  const distance = (puzzle: Puzzle): number => Math.abs(puzzle.rating - (rating ?? puzzle.rating));
  const made: Puzzle[] = [];
  for await (const puzzle of puzzles(engine, MAKERS[kind], byEquity, seed)) {
    if (made.push(puzzle) === CHOICES[kind] || distance(puzzle) <= NEAR_ENOUGH) break;
  }
  if (made.length === 0) throw noPuzzle(engine);
  return made.sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * The bingo of a day such as `2027-03-14`. It follows from the date, the words and the rules, with no leave values and no
 * search, so it is the same on every device and from one release to the next.
 */
export async function dailyPuzzle(engine: Engine, day: string): Promise<Puzzle> {
  const first = await puzzles(engine, bingoPuzzle, byScore, Number(day.replaceAll('-', ''))).next();
  if (first.done) throw noPuzzle(engine);
  return first.value;
}

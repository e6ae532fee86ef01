/** Each of these makes a puzzle of a position, if its answer stands clear of every other move. */
import { analyse } from '../../engine/champion/analyse.ts';
import type { Candidate } from '../../engine/champion/types.ts';
import type { Engine, RankedMove } from '../../engine/engine.ts';
import { makesSlur } from '../../engine/players.ts';
import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { BLANK, RACK_SIZE } from '../../rules/tiles.ts';
import { costOf, gapBetween, isBeyondNoise } from '../review/grades.ts';
import { isBingoMove } from '../review/reasons.ts';
import { mainWords } from '../review/verdict.ts';
import { createPuzzle, type Puzzle } from './puzzle.ts';
import { inFixedOrder } from './self-play.ts';

export type Setter = (engine: Engine, position: Position) => Puzzle | undefined | Promise<Puzzle | undefined>;

/** Near the end of the bag a bingo can be the wrong play. */
const LEAST_BAG = 14;
const MOST_BINGO_WORDS = 3;
/** Every bingo must outscore every other play by more than the tiles that it spends could be worth. */
const BINGO_MARGIN = 30;
const MARGIN_PER_BLANK = 25;

/** It uses scores only. The daily puzzle rests on that, and on these numbers. */
export const setBingo: Setter = (engine, position) => {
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

export const setBestPlay: Setter = async (engine, position) => {
  if (bagSize(position) < LEAST_BAG) return undefined;
  const ranked = engine.bestMoves(position, 8);
  const [top] = ranked;
  const second = ranked.find((other) => !isAlike(other, top));
  if (isBingoMove(top.move) || !second || top.equity - second.equity < CLEAR_LEAD) return undefined;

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
export const setEndgame: Setter = async (engine, seen) => {
  const racks = [seen.racks[0], unseenTiles(seen)];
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

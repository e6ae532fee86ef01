/** The master game of a duplicate: each round's draw, and the top play that goes on the board. It needs no players. */
import type { Engine } from '../engine/engine.ts';
import { vowelsOf } from '../lexicon/language.ts';
import { type Board, emptyBoard } from '../rules/board.ts';
import type { Layout } from '../rules/layout.ts';
import { applyPlay, type Play, tilesUsed } from '../rules/move.ts';
import { tilesNotSeen } from '../rules/position.ts';
import { type Random, shuffled } from '../rules/random.ts';
import type { TileSet } from '../rules/tile-set.ts';
import { BLANK, isBlank, RACK_SIZE, sortTiles, subtractTiles, type Tile } from '../rules/tiles.ts';
import { type DuplicateRound, positionOf } from './round.ts';

/** Up to this round a rack needs two vowels and two consonants, and after it one of each. */
const TWO_OF_EACH_UNTIL = 15;
/** Past this many draws with no play, the rest of the bag is taken to have none. */
const UNPLAYABLE_DRAWS = 200;

/** Whether the tiles hold `least` vowels and as many consonants. A blank or a Y counts as either. */
export function isBalanced(tileSet: TileSet, tiles: readonly Tile[], least: number): boolean {
  const vowels = vowelsOf(tileSet);
  const fixed = tiles.filter((tile) => tile !== BLANK && tileSet.tiles[tile].label !== 'Y');
  const vowelCount = fixed.filter((tile) => vowels[tile]).length;
  const lacking = Math.max(0, least - vowelCount) + Math.max(0, least - (fixed.length - vowelCount));
  return lacking <= tiles.length - fixed.length;
}

/** Of the plays with the top score, one that keeps a blank is preferred, and then the longest word. */
function topPlay(engine: Engine, board: Board, rack: readonly Tile[]): { play: Play; score: number } | undefined {
  const moves = engine.allMoves(positionOf(board, rack));
  const [best] = moves.best((index) => (moves.isPlay(index) ? moves.score(index) : -1), 1);
  const tops: { play: Play; score: number }[] = [];
  for (let index = 0; index < moves.length && moves.isPlay(index); index++) {
    const { move, score } = moves.score(index) === moves.score(best) ? moves.at(index) : {};
    if (move?.kind === 'play' && score !== undefined) tops.push({ play: move, score });
  }
  const blanks = ({ play }: { play: Play }): number => tilesUsed(play).filter(isBlank).length;
  return tops.sort((a, b) => blanks(a) - blanks(b) || b.play.tiles.length - a.play.tiles.length).at(0);
}

/** A draw that is unbalanced or has no play goes back whole, the kept tiles too. With no balanced draw left, the game ends. */
function drawRound(
  engine: Engine,
  board: Board,
  kept: readonly Tile[],
  number: number,
  random: Random,
): DuplicateRound | undefined {
  const { tileSet } = board;
  const remaining = tilesNotSeen(board, []);
  const least = [2, 1].find(
    (count) => (count === 1 || number <= TWO_OF_EACH_UNTIL) && isBalanced(tileSet, remaining, count),
  );
  if (least === undefined) return undefined;
  for (let unplayable = 0, redrawn = false; unplayable < UNPLAYABLE_DRAWS; kept = [], redrawn = true) {
    const drawn = shuffled(subtractTiles(remaining, kept).rest, random).slice(0, RACK_SIZE - kept.length);
    const rack = sortTiles([...kept, ...drawn]);
    if (!isBalanced(tileSet, rack, least)) continue;
    const top = topPlay(engine, board, rack);
    if (top) return { rack, kept, redrawn, ...top };
    unplayable++;
  }
  return undefined;
}

export function masterGame(engine: Engine, layout: Layout, random: Random): DuplicateRound[] {
  const rounds: DuplicateRound[] = [];
  let board = emptyBoard(layout, engine.lexicon.tileSet);
  for (let kept: Tile[] = []; ;) {
    const round = drawRound(engine, board, kept, rounds.length + 1, random);
    if (!round) return rounds;
    rounds.push(round);
    board = applyPlay(board, round.play);
    kept = subtractTiles(round.rack, tilesUsed(round.play)).rest;
  }
}

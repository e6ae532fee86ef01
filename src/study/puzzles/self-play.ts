/** Quick games, as a source of positions. */
import type { Engine, RankedMove } from '../../engine/engine.ts';
import { makesSlur } from '../../engine/players.ts';
import { emptyBoard } from '../../rules/board.ts';
import { getLayout } from '../../rules/layout.ts';
import { applyPlay, type Move, placementsOf } from '../../rules/move.ts';
import { defaultPlayRules, type Position } from '../../rules/position.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { fullBag } from '../../rules/tile-set.ts';
import { RACK_SIZE, sortTiles } from '../../rules/tiles.ts';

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
  const { tileSet } = engine.lexicon;
  const bag = shuffled(fullBag(tileSet), seededRandom(seed));
  const rules = defaultPlayRules(tileSet);
  let board = emptyBoard(getLayout('standard'), tileSet);
  let racks = [bag.splice(0, RACK_SIZE), bag.splice(0, RACK_SIZE)];
  let scores = [0, 0];
  for (let turn = 0; racks.every((rack) => rack.length > 0); turn++) {
    const position = { board, racks: [sortTiles(racks[0]), []], scores, scorelessTurns: 0, rules };
    if (turn > 0) yield position;
    const chosen = policy(engine, position);
    if (chosen?.move.kind !== 'play') return;
    board = applyPlay(board, chosen.move);
    racks = [racks[1], [...chosen.leave, ...bag.splice(0, RACK_SIZE - chosen.leave.length)]];
    scores = [scores[1], scores[0] + chosen.score];
  }
}

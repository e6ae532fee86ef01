/** Chooses the moves that are worth a search. */
import { checkMove, bagSize, type Position } from '../../rules/position.ts';
import { type Move, PASS, tilesUsed } from '../../rules/move.ts';
import { scorePlay } from '../../rules/scoring.ts';
import { sortTiles, subtractTiles } from '../../rules/tiles.ts';
import type { Engine } from '../engine.ts';
import type { RankedMove } from '../kernel-moves.ts';
import { sampleReplies, squaresOf } from './replies.ts';
import type { Inquiry } from './types.ts';

/** Plays that fill the same squares and keep the same tiles differ little, so only a few of them are tried. */
const MOST_ALIKE = 2;
/** How far down the static ranking to look for a play that blocks. */
const DEFENCE_REACH = 150;
const DEFENCE_SAMPLES = 64;
/** An exchange further than this behind the best move is not worth its rollouts. */
const EXCHANGE_MARGIN = 25;

/** The same for two moves only if they use the same tiles in the same way. */
export function keyOfMove({ board }: Position, move: Move): string {
  const tiles = move.kind === 'play' ? move.tiles.filter(Boolean) : sortTiles(tilesUsed(move));
  return `${squaresOf(board, move).join()} ${tiles.join()}`;
}

export function withoutRepeats<T extends { readonly move: Move }>(position: Position, moves: readonly T[]): T[] {
  const seen = new Set<string>();
  return moves.filter(({ move }) => seen.size < seen.add(keyOfMove(position, move)).size);
}

/** A move's score, leave and equity. It is checked against the rules but not the lexicon. */
export function valueMove(engine: Engine, position: Position, move: Move): RankedMove {
  checkMove(position, move);
  const score = move.kind === 'play' ? scorePlay(position.board, move, position.rules.bingoBonus) : 0;
  const leave = sortTiles(subtractTiles(position.racks[0], tilesUsed(move)).rest);
  return { move, score, leave, equity: score + engine.valueLeave(position, leave) };
}

/** Up to `count` acceptable moves, best first by score and leave. There is always at least one. */
export function topMoves({ engine, position, isAcceptable = () => true }: Inquiry, count: number): RankedMove[] {
  const list = engine.allMoves(position);
  const alike = new Map<string, number>();
  const top: RankedMove[] = [];
  const later: RankedMove[] = [];
  for (const index of list.best((at) => list.equity(at), 4 * count + 64)) {
    const ranked = list.at(index);
    if (!isAcceptable(ranked.move)) continue;
    const kind = `${squaresOf(position.board, ranked.move).join()} ${ranked.leave.join()}`;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    if ((alike.get(kind) ?? 0) > MOST_ALIKE) later.push(ranked);
    else if (top.push(ranked) === count) break;
  }
  return top.length > 0 ? [...top, ...later].slice(0, count) : [valueMove(engine, position, PASS)];
}

/** The best by score and leave, the best exchanges, and the plays that take away most from the likely replies. */
export function simulationCandidates(inquiry: Inquiry, count: number): RankedMove[] {
  const { position, included, without } = inquiry;
  const defending = count >= 12 && !without?.includes('defence');
  const ranked = topMoves(inquiry, defending ? DEFENCE_REACH : count);
  const defences = defending ? bestDefences(inquiry, ranked.slice(count), Math.floor(count / 5)) : [];
  const exchanges = bestExchanges(inquiry).filter(({ equity }) => equity > ranked[0].equity - EXCHANGE_MARGIN);
  return withoutRepeats(position, [...included, ...ranked.slice(0, count), ...exchanges, ...defences]);
}

function bestExchanges({ engine, position }: Inquiry): RankedMove[] {
  if (bagSize(position) < position.rules.exchangeMinimum) return [];
  const list = engine.allMoves(position);
  const isExchange = (index: number): boolean => !list.isPlay(index) && list.tileCount(index) > 0;
  return list.best((index) => (isExchange(index) ? list.equity(index) : -Infinity), 2).map((index) => list.at(index));
}

function bestDefences({ engine, position, seed }: Inquiry, moves: readonly RankedMove[], count: number): RankedMove[] {
  const replies = sampleReplies(engine, position, PASS, DEFENCE_SAMPLES, seed);
  const usual = replies.map(({ score }) => score).sort((a, b) => a - b)[DEFENCE_SAMPLES >> 2];
  const threats = replies
    .filter(({ score }) => score > usual)
    .map(({ move, score }) => ({ squares: new Set(squaresOf(position.board, move)), excess: score - usual }));
  const merit = ({ move, equity }: RankedMove): number => {
    const squares = squaresOf(position.board, move);
    const blocked = threats.filter((threat) => squares.some((square) => threat.squares.has(square)));
    return equity + blocked.reduce((sum, { excess }) => sum + excess, 0) / DEFENCE_SAMPLES;
  };
  return moves
    .map((ranked) => ({ ranked, merit: merit(ranked) }))
    .filter((each) => each.merit > each.ranked.equity)
    .sort((a, b) => b.merit - a.merit)
    .slice(0, count)
    .map(({ ranked }) => ranked);
}

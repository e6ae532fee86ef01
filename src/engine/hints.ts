/** The moves that are suggested to a person, at once and with no search. */
import type { Move } from '../rules/move.ts';
import type { Position } from '../rules/position.ts';
import { valueMove } from './champion/candidates.ts';
import type { Engine, RankedMove } from './engine.ts';
import { endingMoves, isEndingNear, staticCandidate, withoutRiskyExchanges } from './scoreless-ending.ts';

/** How many moves to choose from. A poor rack can have all 127 of its exchanges ahead of its best play. */
const RANKED = 250;
const SHOWN = 6;
const MAX_EXCHANGES = 2;

/** The best moves by equity, or by their chance of winning when scoreless turns are about to end the game. */
export function bestHints(engine: Engine, position: Position, count: number): readonly RankedMove[] {
  if (!isEndingNear(position)) return engine.rankMoves(position, { top: count }).moves;
  const endings = endingMoves(position).map((move) => valueMove(engine, position, move));
  const others = engine.rankMoves(withoutRiskyExchanges(position), { top: count }).moves;
  return [...others.filter(({ move }) => move.kind !== 'pass' || endings.length === 0), ...endings]
    .map((ranked) => staticCandidate(engine, position, ranked))
    .sort((a, b) => b.winProbability - a.winProbability)
    .slice(0, count);
}

/** A few that keep different tiles, so that neither one word in six places nor exchanging is the whole list. */
export function variedHints(engine: Engine, position: Position, isAcceptable: (move: Move) => boolean): RankedMove[] {
  const moves = bestHints(engine, position, RANKED).filter(({ move }) => isAcceptable(move));
  const ideas = moves.map(({ move, leave }) => `${move.kind} ${leave.join()}`);
  const spare = new Set(moves.filter(({ move }) => move.kind === 'exchange').slice(MAX_EXCHANGES));
  return moves.filter((one, rank) => !spare.has(one) && ideas.indexOf(ideas[rank]) === rank).slice(0, SHOWN);
}

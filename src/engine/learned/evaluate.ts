/** Moves as the network sees them. See src/kernel/evaluator/judge.ts. */
import { type Network, NETWORK_PLAYERS } from '../../formats/models/network.ts';
import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';
import { setKnowledge } from '../champion/rollouts.ts';
import type { Engine } from '../engine.ts';
import type { RankedMove } from '../host/moves.ts';

export interface EvaluatedMove extends RankedMove {
  readonly chance: number;
  /** The mover's lead at the end of the game. */
  readonly finalLead: number;
}

/** The network knows games for two, in which the mover's whole rack is known. */
export function canEvaluate(position: Position): boolean {
  const { racks } = position;
  const unseen = unseenTiles(position).length;
  return (
    racks.length === NETWORK_PLAYERS &&
    (bagSize(position) > 0 ? racks[0].length === RACK_SIZE : unseen > 0 && unseen <= RACK_SIZE)
  );
}

/** Starts a game in the kernel from the position. How the unseen tiles are split is never looked at. */
function beginGame(engine: Engine, position: Position): Tile[] {
  const { kernel } = engine.host;
  kernel.ensureAnagramIndex();
  const rack = setKnowledge(engine, position, unseenTiles(position));
  kernel.dealInOrder();
  kernel.beginDeal();
  return rack;
}

export function learnedMove(engine: Engine, position: Position, network: Network): RankedMove {
  const handle = engine.host.useNetwork('own', network);
  const rack = beginGame(engine, position);
  return engine.readList(engine.host.kernel.learnedMove(engine.leavesHandle, handle), 1, position, rack).at(0);
}

/** The moves that the network is asked about: the best by score and leave or, in an endgame, the most promising. */
export function movesToEvaluate(engine: Engine, position: Position, count: number): RankedMove[] {
  const { kernel } = engine.host;
  const rack = beginGame(engine, position);
  const list = engine.readList(
    kernel.SHORTLIST.value,
    kernel.shortlistToJudge(engine.leavesHandle, count),
    position,
    rack,
  );
  return Array.from({ length: list.length }, (_, index) => list.at(index));
}

/** The same moves, at most 64, each with its forecast. */
export function evaluateMoves(engine: Engine, position: Position, network: Network, count: number): EvaluatedMove[] {
  const { host } = engine;
  const { kernel } = host;
  const handle = host.useNetwork('own', network);
  const rack = beginGame(engine, position);
  const list = engine.readList(
    kernel.SHORTLIST.value,
    kernel.judgeMoves(engine.leavesHandle, handle, count),
    position,
    rack,
  );
  const forecasts = new Float32Array(host.memory, kernel.forecasts.value, 2 * list.length);
  return Array.from({ length: list.length }, (_, index) => ({
    ...list.at(index),
    chance: forecasts[2 * index],
    finalLead: forecasts[2 * index + 1],
  }));
}

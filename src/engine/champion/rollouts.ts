import type { Network } from '../../formats/models/network.ts';
import { type Position, unseenTiles } from '../../rules/position.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';
import type { Engine } from '../engine.ts';
import { type RankedMove, writeMoves } from '../host/moves.ts';
import { packTiles } from '../host/host.ts';
import type { Forecast } from './rollout-stats.ts';

export const MAX_CANDIDATES = 64;
/** More plies than any game has left. */
export const TO_THE_END = 99;

export interface TrialJob {
  readonly position: Position;
  readonly candidates: readonly Pick<RankedMove, 'move' | 'score'>[];
  /** Equally likely guesses at part of the next player's rack, from `packGuess`. */
  readonly guesses: BigUint64Array;
  /** How many turns follow the candidate. */
  readonly plies: number;
  /** Values the last of those turns. Without it the lead and the leaves do. */
  readonly network?: Network;
  readonly seed: number;
  /** The trials of the seeded run to play, up to but not including `to`. */
  readonly from: number;
  readonly to: number;
  /** No further trial is begun after this long. A deal with several blanks can cost a hundred ordinary ones. */
  readonly milliseconds?: number;
}

export function packGuess(tiles: readonly Tile[]): bigint {
  return packTiles(tiles) | (BigInt(tiles.length) << BigInt(8 * RACK_SIZE));
}

/** The mover's lead over whoever is best placed among the others. */
export function leadOf({ scores }: Pick<Position, 'scores'>): number {
  return scores[0] - Math.max(...scores.slice(1));
}

/** Gives the kernel what the mover knows, and returns the rack in the kernel's order. */
export function setKnowledge(engine: Engine, position: Position, unseen: readonly Tile[]): Tile[] {
  const { host, odds, leavesHandle } = engine;
  const { kernel } = host;
  const rack = engine.setPosition(position, leavesHandle);
  host.write(kernel.odds.value, Float32Array.from(odds.flat()));
  host.write(kernel.unseen.value, Uint8Array.from(unseen));
  kernel.setKnowledge(packTiles(rack), rack.length, leadOf(position), unseen.length);
  const { scorelessTurns, passes = 0, exchanges = [0, 0] } = position;
  kernel.setTurnCounts(scorelessTurns, passes, exchanges[0], exchanges[1]);
  return rack;
}

/** Sets the kernel up to play deals of the `unseen` tiles on from each of the candidates. */
export function prepareRollouts(
  engine: Engine,
  position: Position,
  candidates: TrialJob['candidates'],
  unseen: readonly Tile[],
): void {
  const { host } = engine;
  const rack = setKnowledge(engine, position, unseen);
  host.write(host.kernel.CANDIDATES.value, writeMoves(candidates, position.board, rack));
  host.kernel.prepareCandidates(candidates.length);
}

/** For each trial played and each candidate in turn, two numbers: the chance of winning and the final lead to be expected. */
export function runTrials(engine: Engine, job: TrialJob): Float32Array {
  const { position, candidates, guesses, plies, seed, from, to, milliseconds = Infinity } = job;
  const deadline = performance.now() + milliseconds;
  const { host } = engine;
  const trialBytes = 2 * candidates.length * Float32Array.BYTES_PER_ELEMENT;
  const results = host.region('trial results', trialBytes * (to - from));
  const guessTable = host.region('guesses', guesses.byteLength);
  const network = host.useNetwork('job', job.network);
  prepareRollouts(engine, position, candidates, unseenTiles(position));
  host.write(guessTable, guesses);
  host.kernel.setGuesses(guessTable, guesses.length);
  const { leavesHandle } = engine;
  let end = results;
  for (let trial = from; trial < to; trial++) {
    host.kernel.runTrial(seed, trial, candidates.length, plies, leavesHandle, network, end);
    end += trialBytes;
    if (performance.now() > deadline) break;
  }
  return new Float32Array(host.memory.slice(results, end));
}

/** What each of the trials gave one of the `count` candidates in the results of `runTrials`. */
export function outcomesOf(results: Float32Array, place: number, count: number): Forecast[] {
  return Array.from({ length: results.length / (2 * count) }, (_, trial) => {
    const at = 2 * (trial * count + place);
    return { chance: results[at], finalLead: results[at + 1] };
  });
}

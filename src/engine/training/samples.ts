/**
 * Makes the network's training samples by self-play. At each turn a few moves are played out on the same few deals, or in an
 * endgame searched, which tells them apart far better than who went on to win.
 */
import type { Network } from '../../formats/models/network.ts';
import { emptyBoard } from '../../rules/board.ts';
import type { Layout } from '../../rules/layout.ts';
import { applyPlay, tilesUsed } from '../../rules/move.ts';
import { bagSize, defaultPlayRules, type Position, unseenTiles } from '../../rules/position.ts';
import { mixBits, type Random, randomInteger, seededRandom, shuffled } from '../../rules/random.ts';
import { fullBag } from '../../rules/tile-set.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';
import { afterMove, newSearchId } from '../endgame/solver.ts';
import type { Engine } from '../engine.ts';
import type { SeededRange } from '../host/host.ts';
import type { RankedMove } from '../host/moves.ts';
import { leadOf, resultOf } from '../odds.ts';
import { MOVES_PER_SAMPLE, writeSample } from '../host/samples.ts';

export interface SampleJob extends SeededRange {
  readonly layout: Layout;
  /** The last generation, which plays the games and values the ends of the rollouts. The first has none. */
  readonly network?: Network;
}

const TRIALS = 12;
const PLIES = 2;
const ENDGAME_DEPTH = 1;
/** A sample has the best few of this many moves, and the rest of its moves at random from among them. */
const SHORTLIST = 16;
const ALWAYS_TRIED = 3;
/** How often the game goes on with one of the sample's moves at random. */
const EXPLORATION = 0.12;

function simulatedTargets(
  engine: Engine,
  position: Position,
  candidates: readonly RankedMove[],
  job: SampleJob,
  seed: number,
): number[] {
  const trials = { position, candidates, guesses: new BigUint64Array(), plies: PLIES, network: job.network };
  const results = engine.host.runTrials({ ...trials, seed, from: 0, to: TRIALS });
  const means = Array.from({ length: 2 * candidates.length }, () => 0);
  results.forEach((result, index) => (means[index % means.length] += result / TRIALS));
  return means;
}

function searchedTargets(engine: Engine, position: Position, moves: readonly RankedMove[]): number[] {
  const whole = { ...position, racks: [position.racks[0], unseenTiles(position)] };
  const searchId = newSearchId();
  return moves.flatMap(({ move, score }) => {
    const next = afterMove(whole, move);
    const lead =
      leadOf(position) +
      score +
      (typeof next === 'number' ? next : -engine.solver.estimate(searchId, next, ENDGAME_DEPTH));
    return [resultOf(lead), lead];
  });
}

function* samplesOfGame(engine: Engine, job: SampleJob, random: Random): Generator<Uint8Array> {
  const { tileSet } = engine.lexicon;
  const rules = defaultPlayRules(tileSet);
  let bag = shuffled(fullBag(tileSet), random);
  let [rack, otherRack]: (readonly Tile[])[] = [bag.splice(0, RACK_SIZE), bag.splice(0, RACK_SIZE)];
  let position: Position = {
    board: emptyBoard(job.layout, tileSet),
    racks: [rack, []],
    scores: [0, 0],
    scorelessTurns: 0,
    rules,
  };

  while (otherRack.length > 0 && position.scorelessTurns < rules.scorelessLimit) {
    const isEndgame = bagSize(position) === 0;
    const best = engine.host.movesToEvaluate(position, SHORTLIST);
    // The worth of going out needs no learning.
    const open = best.filter(({ leave }) => !isEndgame || leave.length > 0);
    const moves = [...open.slice(0, ALWAYS_TRIED), ...shuffled(open.slice(ALWAYS_TRIED), random)].slice(
      0,
      MOVES_PER_SAMPLE,
    );
    const seed = randomInteger(random, 2 ** 32);
    if (moves.length > 1) {
      yield writeSample(
        position,
        moves,
        isEndgame ? searchedTargets(engine, position, moves) : simulatedTargets(engine, position, moves, job, seed),
      );
    }

    const explores = moves.length > 1 && random() < EXPLORATION;
    const chosen = explores
      ? moves[randomInteger(random, moves.length)]
      : job.network
        ? engine.host.learnedMove(position, job.network)
        : best[0];
    const { move, score, leave } = chosen;
    [rack, otherRack] = [otherRack, [...leave, ...bag.splice(0, tilesUsed(move).length)]];
    if (move.kind === 'exchange') bag = shuffled([...bag, ...move.tiles], random);
    position = {
      board: move.kind === 'play' ? applyPlay(position.board, move) : position.board,
      racks: [rack, []],
      scores: [position.scores[1], position.scores[0] + score],
      scorelessTurns: move.kind === 'play' ? 0 : position.scorelessTurns + 1,
      rules,
    };
  }
}

/** The samples of some games, one after another. */
export function makeSamples(engine: Engine, job: SampleJob): Uint8Array {
  const samples: Uint8Array[] = [];
  for (let game = job.from; game < job.to; game++) {
    samples.push(...samplesOfGame(engine, job, seededRandom(mixBits(mixBits(job.seed) + game))));
  }
  const bytes = new Uint8Array(samples.reduce((sum, { length }) => sum + length, 0));
  samples.forEach((sample, index) => bytes.set(sample, index * sample.length));
  return bytes;
}

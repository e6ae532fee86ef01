import { fitOf, LAYERS, type Network, WEIGHT_COUNT } from '../../formats/models/network.ts';
import { forEachWord } from '../../lexicon/graph.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';
import type { Layout } from '../../rules/layout.ts';
import { defaultPlayRules } from '../../rules/position.ts';
import { type Random, seededRandom, shuffled } from '../../rules/random.ts';
import { fullBag } from '../../rules/tile-set.ts';
import { RACK_SIZE, rackTileOf } from '../../rules/tiles.ts';
import type { Engine } from '../engine.ts';
import { SAMPLE, sampleBytes } from '../host/samples.ts';

/** Fits the network to lessons. The arithmetic is in src/kernel/evaluator/learning.ts. */

export interface FittingPlan {
  readonly layout: Layout;
  readonly seed: number;
  readonly epochs: number;
  /** The weights to start from. */
  readonly previous?: Network;
  readonly command: string;
  readonly onProgress?: (done: number, total: number) => void;
}

export interface Fitted {
  readonly network: Network;
  /** On lessons kept out of the fitting: the root mean square, in points, of what it explains that score and leave do not. */
  readonly explained: number;
}

const WEIGHT_ONE = 4096;
const BATCH_SIZE = 32;
const PEAK_RATE = 0.0015;
const WARM_UP_STEPS = 200;
const WEIGHT_DECAY = 0.15;
const HELD_OUT_SHARE = 0.02;

/** Visits each weight with its place in a network's file, where a unit's weights lie together, and in the fitting. */
function forEachWeight(visit: (stored: number, fitted: number, layer: number) => void): void {
  let start = 0;
  LAYERS.forEach(([inputs, units], layer) => {
    for (let at = 0; at < inputs * units; at++)
      visit(start + at, start + (at % inputs) * units + Math.floor(at / inputs), layer);
    start += inputs * units;
  });
}

/** The last layer starts at zero, so an untaught network is the static player. */
function firstWeights(previous: Network | undefined, random: Random): Float32Array {
  const state = new Float32Array(4 * WEIGHT_COUNT);
  const spans = [0.1, 0.6, 0];
  forEachWeight((stored, fitted, layer) => {
    state[fitted] = previous ? previous.weights[stored] / WEIGHT_ONE : (random() - 0.5) * spans[layer];
  });
  return state;
}

/** Gives the kernel one lesson at a time. */
function trainerFor(engine: Engine, layout: Layout): (sample: Uint8Array) => void {
  const { host, leavesHandle, odds } = engine;
  const { kernel, tileSet } = host;
  const address = host.region('lesson', sampleBytes(layout));
  const counts = tileSet.tiles.map(({ count }) => count);
  host.setGame(layout, defaultPlayRules(tileSet));
  host.write(kernel.odds.value, Float32Array.from(odds.flat()));
  return (sample) => {
    const view = new DataView(sample.buffer, sample.byteOffset);
    const held = sample[SAMPLE.rack + RACK_SIZE];
    const left = [...counts];
    for (let slot = 0; slot < held; slot++) left[sample[SAMPLE.rack + slot]]--;
    for (let at = SAMPLE.board; at < sample.length; at++) if (sample[at] !== 0) left[rackTileOf(sample[at])]--;
    const memory = new Uint8Array(host.memory);
    const start = kernel.unseen.value;
    const end = left.reduce((at, count, tile) => (memory.fill(tile, at, at + count), at + count), start);
    memory.set(sample, address);
    kernel.loadBoard(address + SAMPLE.board);
    kernel.setKnowledge(
      BigInt.asUintN(8 * RACK_SIZE, view.getBigUint64(SAMPLE.rack, true)),
      held,
      view.getInt32(SAMPLE.lead, true),
      end - start,
    );
    kernel.setTurnCounts(0, 0, 0, 0);
    kernel.dealInOrder();
    kernel.beginDeal();
    kernel.studyLesson(address + SAMPLE.moves, address + SAMPLE.targets, sample[SAMPLE.count], leavesHandle);
  };
}

export function fitNetwork(engine: Engine, batches: readonly Uint8Array[], plan: FittingPlan): Fitted {
  const { layout, epochs, previous } = plan;
  const { host } = engine;
  const { kernel } = host;
  const size = sampleBytes(layout);
  const samples = batches.flatMap((bytes) =>
    Array.from({ length: bytes.length / size }, (_, at) => bytes.subarray(at * size, (at + 1) * size)),
  );
  const heldOut = samples.splice(Math.floor(samples.length * (1 - HELD_OUT_SHARE)));
  const random = seededRandom(plan.seed);
  const train = trainerFor(engine, layout);
  const letterHabits = previous?.letterHabits ?? letterHabitsOf(engine.lexicon);
  host.write(kernel.letterHabits.value, Float32Array.from(letterHabits));
  host.write(kernel.learningState(), firstWeights(previous, random));

  const total = epochs * samples.length;
  for (let done = 0; done < total;) {
    for (const sample of shuffled(samples, random)) {
      train(sample);
      if (++done % BATCH_SIZE !== 0) continue;
      kernel.stepWeights(PEAK_RATE * Math.min(done / BATCH_SIZE / WARM_UP_STEPS, 1) * (1 - done / total), WEIGHT_DECAY);
      if (done % (64 * BATCH_SIZE) === 0) plan.onProgress?.(done, total);
    }
  }

  host.write(kernel.losses.value, new Float64Array(2));
  heldOut.forEach(train);
  const [withNetwork, without] = new Float64Array(host.memory, kernel.losses.value, 2);
  const comparisons = heldOut.reduce((sum, sample) => sum + sample[SAMPLE.count] - 1, 0);
  const fittedWeights = new Float32Array(host.memory, kernel.learningState(), WEIGHT_COUNT);
  const weights = new Int16Array(WEIGHT_COUNT);
  forEachWeight(
    (stored, fitted) =>
      (weights[stored] = Math.max(-32_767, Math.min(Math.round(fittedWeights[fitted] * WEIGHT_ONE), 32_767))),
  );
  const commands = [...(previous?.commands ?? []), plan.command];
  return {
    network: { ...fitOf(host.tileSet, layout), letterHabits, weights, commands },
    explained: Math.sqrt(Math.max(without - withNetwork, 0) / Math.max(comparisons, 1)),
  };
}

const LONGEST = RACK_SIZE + 1;

/**
 * Four numbers for each tile: its share of the first, inner and last letters of words, and of the tile set. A word
 * counts by how likely its tiles are, and each length counts the same.
 */
export function letterHabitsOf({ tileSet, graph }: Lexicon): number[] {
  const total = fullBag(tileSet).length;
  const shares = tileSet.tiles.map(({ count }) => count / total);
  const byLength = Array.from({ length: LONGEST + 1 }, () => new Float64Array(4 * shares.length));
  forEachWord(graph, (letters, length) => {
    if (length > LONGEST) return;
    const likelihood = letters.subarray(0, length).reduce((product, letter) => product * shares[letter], 1);
    for (let at = 0; at < length; at++)
      byLength[length][4 * letters[at] + (at === 0 ? 0 : at < length - 1 ? 1 : 2)] += likelihood;
  });

  const asShares = (sums: Float64Array): Float64Array => {
    const totals = [0, 1, 2, 3].map((place) =>
      sums.reduce((sum, each, at) => (at % 4 === place ? sum + each : sum), 0),
    );
    return sums.map((sum, at) => (sum === 0 ? 0 : sum / totals[at % 4]));
  };
  const habits = asShares(byLength.map(asShares).reduce((all, sums) => all.map((sum, at) => sum + sums[at])));
  return Array.from(habits, (habit, at) => Math.round(1e5 * (at % 4 === 3 ? shares[at >> 2] : habit)) / 1e5);
}

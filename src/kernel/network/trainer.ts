// Fits the network, in floating point, to training samples: positions with a few moves and what each was found to lead to.
import { Leaves } from '../core/leaves';
import { allocate, Table } from '../core/memory';
import { Move } from '../core/move';
import { loadMoversRack } from '../game';
import {
  encodeMove,
  forecastChance,
  forecastLead,
  forecastScale,
  POINTS_PER_OUTPUT,
  prepareFeatures,
  staticLead,
  staticScale,
} from './features';
import { CONSTANT, inputs, INPUTS } from './inputs';
import { FIRST_UNITS, LetterHabits, OUTPUTS, SECOND_UNITS, WEIGHTS } from './network';

const MAX_MOVES = 16;
/**
 * The moves of a sample were tried on the same draws, so the differences between them are far less noisy than their
 * mean, and they are all that a choice depends on. The mean counts for only this much.
 */
const MEAN_WEIGHT: f32 = 0.12;
/** An error in the chance counts as the points that would cause it in an even game, on a scale no smaller than this. */
const MIN_SCALE: f32 = 25;

// Where each layer's activations lie among a move's, and its weights among the network's. A layer's weights are those from
// each of its inputs in turn, so that an input of zero can be skipped.
const FIRST = INPUTS;
const SECOND = FIRST + FIRST_UNITS;
const LAST = SECOND + SECOND_UNITS;
const ACTIVATIONS = LAST + OUTPUTS;
const SECOND_WEIGHTS = INPUTS * FIRST_UNITS;
const LAST_WEIGHTS = SECOND_WEIGHTS + FIRST_UNITS * SECOND_UNITS;

/** The weights, their gradients, and Adam's two moments, one after another. */
let state = Table.at<f32>(0);
let allActivations = Table.at<f32>(0);
const gradients = changetype<Table<f32>>(memory.data(ACTIVATIONS * 4, 16));

@unmanaged
class OutputError {
  lead: f32;
  chance: f32;
  /** How the chance, in the units of its error, changes with each output. */
  chanceByFirst: f32;
  chanceBySecond: f32;

  @inline static of(move: i32): OutputError {
    return changetype<OutputError>(OUTPUT_ERRORS + usize(move << 4));
  }
}
const OUTPUT_ERRORS = memory.data(MAX_MOVES * 16, 16);

/** For the host to read and reset: the squared errors of the differences in lead, with the network and without it. */
export const losses = changetype<Table<f64>>(memory.data(2 * 8, 8));

/** The address of four times `WEIGHTS` numbers, for the host to fill and read. */
export function trainerState(): usize {
  if (changetype<usize>(state) === 0) {
    state = Table.at<f32>(allocate(4 * WEIGHTS * 4));
    allActivations = Table.at<f32>(allocate(MAX_MOVES * ACTIVATIONS * 4));
  }
  return state.address(0);
}

/** Adds to the gradients for the current game. `targets` has a chance and a final lead for each of the `moves`. */
export function addGradients(moves: usize, targets: usize, count: i32, leaves: Leaves, habits: LetterHabits): void {
  const found = Table.at<f32>(targets);
  loadMoversRack(leaves);
  prepareFeatures(habits, 0);
  let meanLead: f32 = 0;
  let meanChance: f32 = 0;
  let staticSum: f64 = 0;
  for (let index = 0; index < count; index++) {
    const activations = Table.at<f32>(allActivations.address(index * ACTIVATIONS));
    encodeMove(Move.at(moves, index), leaves);
    memory.copy(activations.address(0), inputs.address(0), INPUTS * 4);
    forward(activations, 0, FIRST, SECOND, 0);
    forward(activations, FIRST, SECOND, LAST, SECOND_WEIGHTS);
    forward(activations, SECOND, LAST, ACTIVATIONS, LAST_WEIGHTS);
    setError(OutputError.of(index), activations[LAST], activations[LAST + 1], found[2 * index], found[2 * index + 1]);
    meanLead += OutputError.of(index).lead / f32(count);
    meanChance += OutputError.of(index).chance / f32(count);
    const staticError = f64(staticLead - found[2 * index + 1]);
    staticSum += staticError;
    losses[1] += staticError * staticError;
  }
  losses[1] -= (staticSum * staticSum) / count;

  for (let index = 0; index < count; index++) {
    const activations = Table.at<f32>(allActivations.address(index * ACTIVATIONS));
    const error = OutputError.of(index);
    const chance = error.chance - (1 - MEAN_WEIGHT) * meanChance;
    const points = f64((error.lead - meanLead) * POINTS_PER_OUTPUT);
    losses[0] += points * points;
    gradients[LAST] = error.lead - (1 - MEAN_WEIGHT) * meanLead + chance * error.chanceByFirst;
    gradients[LAST + 1] = chance * error.chanceBySecond;
    backward(activations, SECOND, LAST, ACTIVATIONS, LAST_WEIGHTS);
    backward(activations, FIRST, SECOND, LAST, SECOND_WEIGHTS);
    backward(activations, 0, FIRST, SECOND, 0);
  }
}

function setError(error: OutputError, first: f32, second: f32, trueChance: f32, trueLead: f32): void {
  const lead = forecastLead(first);
  const chance = forecastChance(first, second);
  const unit: f32 = (4 * max(staticScale, MIN_SCALE)) / POINTS_PER_OUTPUT;
  const byLead = (unit * chance * (1 - chance)) / forecastScale(second);
  error.lead = (lead - trueLead) / POINTS_PER_OUTPUT;
  error.chance = unit * (chance - trueChance);
  error.chanceByFirst = byLead * POINTS_PER_OUTPUT;
  error.chanceBySecond = -byLead * lead;
}

/** Computes the activations from `to` up to `end`, from those from `from` up to `to`. */
function forward(activations: Table<f32>, from: i32, to: i32, end: i32, weight: i32): void {
  memory.fill(activations.address(to), 0, usize(end - to) * 4);
  for (let source = from; source < to; source++, weight += end - to) {
    if (activations[source] === 0) continue;
    const activation = f32x4.splat(activations[source]);
    for (let unit = to; unit < end; unit += 4) {
      activations.setVector(
        unit,
        f32x4.add(activations.vector(unit), f32x4.mul(activation, state.vector(weight + unit - to))),
      );
    }
  }
  if (end === ACTIVATIONS) return;
  for (let unit = to; unit < end; unit += 4)
    activations.setVector(unit, f32x4.pmax(activations.vector(unit), f32x4.splat(0)));
  activations[to + CONSTANT] = 1;
}

/** Propagates the gradients of the same layer back to its weights and, unless it is the first, to the layer before. */
function backward(activations: Table<f32>, from: i32, to: i32, end: i32, weight: i32): void {
  for (let source = from; source < to; source++, weight += end - to) {
    gradients[source] = 0;
    if (activations[source] === 0) continue;
    const activation = f32x4.splat(activations[source]);
    for (let unit = to; unit < end; unit += 4) {
      const gradient = WEIGHTS + weight + unit - to;
      state.setVector(gradient, f32x4.add(state.vector(gradient), f32x4.mul(activation, gradients.vector(unit))));
    }
    if (from === 0 || source === from + CONSTANT) continue;
    for (let unit = to; unit < end; unit++) gradients[source] += state[weight + unit - to] * gradients[unit];
  }
}

/**
 * One step of Adam with weight decay. It clears the gradients, but not to zero: the moments would sink to
 * denormal numbers, which are slow.
 */
export function adamStep(rate: f32, decay: f32): void {
  for (let at = 0; at < WEIGHTS; at += 4) {
    const gradient = state.vector(WEIGHTS + at);
    const mean = movingAverage(state.vector(2 * WEIGHTS + at), gradient, 0.1);
    const square = movingAverage(
      state.vector(3 * WEIGHTS + at),
      f32x4.add(f32x4.mul(gradient, gradient), f32x4.splat(1e-6)),
      0.002,
    );
    const step = f32x4.mul(f32x4.splat(rate), f32x4.div(mean, f32x4.sqrt(square)));
    state.setVector(at, f32x4.sub(f32x4.mul(state.vector(at), f32x4.splat(1 - rate * decay)), step));
    state.setVector(WEIGHTS + at, f32x4.splat(1e-12));
    state.setVector(2 * WEIGHTS + at, mean);
    state.setVector(3 * WEIGHTS + at, square);
  }
}

function movingAverage(old: v128, next: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(next, old), f32x4.splat(share)));
}

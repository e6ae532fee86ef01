// Fits the network, in floating point, to lessons: positions with a few moves and what each was found to lead to.
import { Leaves } from '../core/leaves';
import { allocate, Table } from '../core/memory';
import { Move } from '../core/move';
import { takeUpRack } from '../game';
import {
  describeMove,
  forecastChance,
  forecastLead,
  forecastScale,
  plainLead,
  plainScale,
  POINTS_PER_OUTPUT,
  surveyPosition,
} from './features';
import { CONSTANT, inputs, INPUTS } from './inputs';
import { FIRST_UNITS, OUTPUTS, SECOND_UNITS, WEIGHTS } from './network';

const MAX_MOVES = 16;
/**
 * The moves of a lesson were tried on the same draws, so the differences between them are far less noisy than their
 * level, and they are all that a choice depends on. The level counts for only this much.
 */
const LEVEL_WEIGHT: f32 = 0.12;
/** An error in the chance counts as the points that would cause it in an even game, on a scale no smaller than this. */
const LEAST_SCALE: f32 = 25;

// Where each layer's levels lie among a move's, and its weights among the network's. A layer's weights are those from
// each of its inputs in turn, so that an input of zero can be skipped.
const FIRST = INPUTS;
const SECOND = FIRST + FIRST_UNITS;
const LAST = SECOND + SECOND_UNITS;
const LEVELS = LAST + OUTPUTS;
const SECOND_WEIGHTS = INPUTS * FIRST_UNITS;
const LAST_WEIGHTS = SECOND_WEIGHTS + FIRST_UNITS * SECOND_UNITS;

/** The weights, their gradients, and Adam's two running means, one after another. */
let state = Table.at<f32>(0);
let allLevels = Table.at<f32>(0);
const slopes = changetype<Table<f32>>(memory.data(LEVELS * 4, 16));

@unmanaged
class Miss {
  lead: f32;
  chance: f32;
  /** How the chance, in the units of its error, changes with each output. */
  chanceByFirst: f32;
  chanceBySecond: f32;

  @inline static of(move: i32): Miss {
    return changetype<Miss>(MISSES + usize(move << 4));
  }
}
const MISSES = memory.data(MAX_MOVES * 16, 16);

/** For the host to read and reset: the squared errors of the differences in lead, with the network and without it. */
export const losses = changetype<Table<f64>>(memory.data(2 * 8, 8));

/** The address of four times `WEIGHTS` numbers, for the host to fill and read. */
export function learningState(): usize {
  if (changetype<usize>(state) === 0) {
    state = Table.at<f32>(allocate(4 * WEIGHTS * 4));
    allLevels = Table.at<f32>(allocate(MAX_MOVES * LEVELS * 4));
  }
  return state.address(0);
}

/** Adds to the gradients for the current game. `targets` has a chance and a final lead for each of the `moves`. */
export function studyLesson(moves: usize, targets: usize, count: i32, leaves: Leaves): void {
  const found = Table.at<f32>(targets);
  takeUpRack(leaves);
  surveyPosition(0);
  let meanLead: f32 = 0;
  let meanChance: f32 = 0;
  let plainSum: f64 = 0;
  for (let index = 0; index < count; index++) {
    const levels = Table.at<f32>(allLevels.address(index * LEVELS));
    describeMove(Move.at(moves, index), leaves);
    memory.copy(levels.address(0), inputs.address(0), INPUTS * 4);
    forward(levels, 0, FIRST, SECOND, 0);
    forward(levels, FIRST, SECOND, LAST, SECOND_WEIGHTS);
    forward(levels, SECOND, LAST, LEVELS, LAST_WEIGHTS);
    noteMiss(Miss.of(index), levels[LAST], levels[LAST + 1], found[2 * index], found[2 * index + 1]);
    meanLead += Miss.of(index).lead / f32(count);
    meanChance += Miss.of(index).chance / f32(count);
    const plainMiss = f64(plainLead - found[2 * index + 1]);
    plainSum += plainMiss;
    losses[1] += plainMiss * plainMiss;
  }
  losses[1] -= (plainSum * plainSum) / count;

  for (let index = 0; index < count; index++) {
    const levels = Table.at<f32>(allLevels.address(index * LEVELS));
    const miss = Miss.of(index);
    const chance = miss.chance - (1 - LEVEL_WEIGHT) * meanChance;
    const points = f64((miss.lead - meanLead) * POINTS_PER_OUTPUT);
    losses[0] += points * points;
    slopes[LAST] = miss.lead - (1 - LEVEL_WEIGHT) * meanLead + chance * miss.chanceByFirst;
    slopes[LAST + 1] = chance * miss.chanceBySecond;
    backward(levels, SECOND, LAST, LEVELS, LAST_WEIGHTS);
    backward(levels, FIRST, SECOND, LAST, SECOND_WEIGHTS);
    backward(levels, 0, FIRST, SECOND, 0);
  }
}

function noteMiss(miss: Miss, first: f32, second: f32, trueChance: f32, trueLead: f32): void {
  const lead = forecastLead(first);
  const chance = forecastChance(first, second);
  const unit: f32 = (4 * max(plainScale, LEAST_SCALE)) / POINTS_PER_OUTPUT;
  const byLead = (unit * chance * (1 - chance)) / forecastScale(second);
  miss.lead = (lead - trueLead) / POINTS_PER_OUTPUT;
  miss.chance = unit * (chance - trueChance);
  miss.chanceByFirst = byLead * POINTS_PER_OUTPUT;
  miss.chanceBySecond = -byLead * lead;
}

/** Works out the levels from `to` up to `end`, from those from `from` up to `to`. */
function forward(levels: Table<f32>, from: i32, to: i32, end: i32, weight: i32): void {
  memory.fill(levels.address(to), 0, usize(end - to) * 4);
  for (let source = from; source < to; source++, weight += end - to) {
    if (levels[source] === 0) continue;
    const level = f32x4.splat(levels[source]);
    for (let unit = to; unit < end; unit += 4) {
      levels.setVector(unit, f32x4.add(levels.vector(unit), f32x4.mul(level, state.vector(weight + unit - to))));
    }
  }
  if (end === LEVELS) return;
  for (let unit = to; unit < end; unit += 4) levels.setVector(unit, f32x4.pmax(levels.vector(unit), f32x4.splat(0)));
  levels[to + CONSTANT] = 1;
}

/** Takes the slopes of the same layer back to its weights and, unless it is the first, to the layer before. */
function backward(levels: Table<f32>, from: i32, to: i32, end: i32, weight: i32): void {
  for (let source = from; source < to; source++, weight += end - to) {
    slopes[source] = 0;
    if (levels[source] === 0) continue;
    const level = f32x4.splat(levels[source]);
    for (let unit = to; unit < end; unit += 4) {
      const gradient = WEIGHTS + weight + unit - to;
      state.setVector(gradient, f32x4.add(state.vector(gradient), f32x4.mul(level, slopes.vector(unit))));
    }
    if (from === 0 || source === from + CONSTANT) continue;
    for (let unit = to; unit < end; unit++) slopes[source] += state[weight + unit - to] * slopes[unit];
  }
}

/**
 * One step of Adam with weight decay. It clears the gradients, but not to zero: the means would sink to the tiny
 * numbers that processors are slow with.
 */
export function stepWeights(rate: f32, decay: f32): void {
  for (let at = 0; at < WEIGHTS; at += 4) {
    const gradient = state.vector(WEIGHTS + at);
    const mean = blend(state.vector(2 * WEIGHTS + at), gradient, 0.1);
    const square = blend(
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

function blend(old: v128, next: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.sub(next, old), f32x4.splat(share)));
}

// A small quantised network: two hidden layers of rectified units, and two outputs.
import { CHECKED } from '../core/checks';
import { allocate, Table } from '../core/memory';
import { CONSTANT, inputs, INPUTS } from './inputs';

export const FIRST_UNITS = 64;
export const SECOND_UNITS = 32;
/** Two are used. Four fill a vector. */
export const OUTPUTS = 4;
export const WEIGHTS = INPUTS * FIRST_UNITS + FIRST_UNITS * SECOND_UNITS + SECOND_UNITS * OUTPUTS;

/** Activations are whole numbers of 512ths, and weights of 4,096ths. */
const ACTIVATION_ONE = 512;
const WEIGHT_BITS = 12;

/** Layer by layer, the weights into each unit in turn, and after them the network's `LetterHabits`. */
export type Network = Table<i16>;

/**
 * The letter frequencies that a network was trained with. Each letter has four numbers: its share of the first, inner
 * and last letters of the words that racks make, and its share of the tile set.
 */
export type LetterHabits = Table<f32>;

const activations = changetype<Table<i16>>(memory.data(INPUTS * 2, 16));
const firstActivations = changetype<Table<i16>>(memory.data(FIRST_UNITS * 2, 16));
const secondActivations = changetype<Table<i16>>(memory.data(SECOND_UNITS * 2, 16));

export const outputs = changetype<Table<f32>>(memory.data(OUTPUTS * 4, 16));

/** The weights and the letter habits are left for the host to fill. */
export function createNetwork(): Network {
  return Table.at<i16>(allocate(WEIGHTS * 2 + 64 * 16));
}

export function letterHabitsOf(network: Network): LetterHabits {
  return Table.at<f32>(network.address(WEIGHTS));
}

/** Sets `outputs` from `inputs`. */
export function runNetwork(network: Network): void {
  if (CHECKED) for (let at = 0; at < INPUTS; at++) assert(isFinite(inputs[at]), 'inputs must be finite');
  for (let at = 0; at < INPUTS; at += 8)
    activations.setVector(at, i16x8.narrow_i32x4_s(quantised(at), quantised(at + 4)));
  const second = rectifiedLayer(network, activations, INPUTS, firstActivations, FIRST_UNITS);
  const last = rectifiedLayer(second, firstActivations, FIRST_UNITS, secondActivations, SECOND_UNITS);
  const sums = f32x4.convert_i32x4_s(fourSums(last, secondActivations, SECOND_UNITS));
  outputs.setVector(0, f32x4.div(sums, f32x4.splat(f32(ACTIVATION_ONE << WEIGHT_BITS))));
}

function quantised(at: i32): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(inputs.vector(at), f32x4.splat(f32(ACTIVATION_ONE)))));
}

/** Returns the weights of the next layer. */
function rectifiedLayer(weights: Network, from: Table<i16>, count: i32, to: Table<i16>, units: i32): Network {
  for (let unit = 0; unit < units; unit += 4) {
    const sums = i32x4.shr_s(fourSums(Table.at<i16>(weights.address(unit * count)), from, count), WEIGHT_BITS);
    const rectified = i32x4.max_s(sums, i32x4.splat(0));
    v128.store64_lane(to.address(unit), i16x8.narrow_i32x4_s(rectified, rectified), 0);
  }
  to[CONSTANT] = i16(ACTIVATION_ONE);
  return Table.at<i16>(weights.address(units * count));
}

/** The weighted sums into four units at once, which share each load of the activations. */
function fourSums(weights: Network, from: Table<i16>, count: i32): v128 {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = 0; at < count; at += 8) {
    const eight = from.vector(at);
    a = i32x4.add(a, i32x4.dot_i16x8_s(eight, weights.vector(at)));
    b = i32x4.add(b, i32x4.dot_i16x8_s(eight, weights.vector(at + count)));
    c = i32x4.add(c, i32x4.dot_i16x8_s(eight, weights.vector(at + 2 * count)));
    d = i32x4.add(d, i32x4.dot_i16x8_s(eight, weights.vector(at + 3 * count)));
  }
  return addPairs(addPairs(a, b), addPairs(c, d));
}

function addPairs(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.shuffle(a, b, 0, 2, 4, 6), i32x4.shuffle(a, b, 1, 3, 5, 7));
}

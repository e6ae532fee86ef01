// The network's input features, and their indexes. Weights are tied to this layout: changing it needs a new NETWORK_VERSION in
// src/formats/models/network.ts.
import { Table } from '../core/memory';

/** Always 1, so that no layer needs biases of its own. */
export const CONSTANT = 0;

// The state of the game.
export const LEAD = 1;
export const CHANCE = 2;
export const BAG_SHARE = 3;
export const IS_EXCHANGE = 4;
export const BAG_SIZES = 5;
export const BAG_CLASSES = 20;

// The leave, and the tiles unseen.
export const LEAVE_VALUE = 25;
export const LEAVE_FACE = 26;
export const DRAW_VALUE = 27;
export const POOL_VALUE = 28;
export const POOL_FACE = 29;
export const SYNERGY = 30;
export const LEAVE_SIZES = 32;
export const LEAVE_TILES = 40;
export const POOL_TILES = 104;

// The endgame, where both racks are known.
export const ENDGAME = 168;

// The board: sums of chances, from here to the end.
export const SPANS = 192;
export const OTHERS_HOT_SQUARES = 352;
export const OWN_HOT_SQUARES = 368;
export const OTHERS_HOOKS = 384;
export const OWN_HOOKS = 404;

export const INPUTS = 424;

export const inputs = changetype<Table<f32>>(memory.data(INPUTS * 4, 16));

export function clearInputs(): void {
  memory.fill(inputs.address(0), 0, INPUTS * 4);
  inputs[CONSTANT] = 1;
}

/** Shares an amount between the two of `count` inputs that lie either side of `place`, so that it varies smoothly. */
export function addBetween(first: i32, count: i32, place: f32, amount: f32): void {
  const within = min<f32>(max<f32>(place, 0), f32(count) - 1.001);
  const below = i32(within);
  const upper = amount * (within - f32(below));
  inputs[first + below] += amount - upper;
  inputs[first + below + 1] += upper;
}

/** A tenth way to score thirty adds less than a second did. */
export function dampBoardInputs(): void {
  for (let at = SPANS; at < INPUTS; at += 4) {
    const sums = inputs.vector(at);
    inputs.setVector(at, f32x4.div(sums, f32x4.add(f32x4.splat(1), f32x4.mul(sums, f32x4.splat(0.25)))));
  }
}

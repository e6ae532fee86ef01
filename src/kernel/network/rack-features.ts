// What each player is likely to hold on their next turn, and what the leave is worth beside the tiles still unseen.
import { Leaves, numberSteps } from '../core/leaves';
import { Table } from '../core/memory';
import {
  bitOf,
  BLANK,
  Letters,
  POINT,
  RACK_SIZE,
  tileAt,
  tileCounts,
  tileKinds,
  Tiles,
  tileValues,
} from '../core/tiles';
import { bag, bagEnd, bagStart, mover, Seat } from '../game';
import {
  DRAW_VALUE,
  inputs,
  LEAVE_FACE,
  LEAVE_SIZES,
  LEAVE_TILES,
  POOL_FACE,
  POOL_TILES,
  POOL_VALUE,
  SYNERGY,
} from './inputs';

/** A blank can be any letter, but is spent on only some of the squares that it fits. */
const BLANK_WEIGHT: f32 = 0.5;
const MIN_HIGH_VALUE = 3;

/** By letter: the chance that the other player holds it, and that the mover will. */
export const othersChances = changetype<Table<f32>>(memory.data(64 * 4));
export const ownChances = changetype<Table<f32>>(memory.data(64 * 4));
/** By letter: how much likelier the other player is to hold it than at the start of a game. */
export const othersExcess = changetype<Table<f32>>(memory.data(64 * 4));
export let highValueLetters: Letters = 0;

// By tile: its share of the unseen tiles, and how far that is above its share of the whole set.
const shares = changetype<Table<f32>>(memory.data(64 * 4));
const surpluses = changetype<Table<f32>>(memory.data(64 * 4));

function chanceOfDrawing(share: f32, blankShare: f32, draws: i32): f32 {
  const miss = max<f32>(1 - share - BLANK_WEIGHT * blankShare, 0);
  let none: f32 = 1;
  for (; draws > 0; draws--) none *= miss;
  return 1 - none;
}

/** Counts the bag and the other rack together: nothing here may tell them apart. */
export function countUnseen(): void {
  const other = Seat.at(mover ^ 1);
  const each = f32(1) / f32(bagEnd - bagStart + other.count);
  memory.fill(shares.address(0), 0, 64 * 4);
  for (let at = bagStart; at < bagEnd; at++) shares[bag[at]] += 1;
  for (let slot = 0; slot < other.count; slot++) shares[tileAt(other.rack, slot)] += 1;
  let total = 0;
  for (let tile = 0; tile < tileKinds; tile++) total += tileCounts[tile];

  highValueLetters = 0;
  for (let tile = 0; tile < tileKinds; tile++) {
    const usual = f32(tileCounts[tile]) / f32(total);
    shares[tile] *= each;
    surpluses[tile] = shares[tile] - usual;
    othersChances[tile] = chanceOfDrawing(shares[tile], shares[BLANK], RACK_SIZE);
    const usualChance = chanceOfDrawing(usual, f32(tileCounts[BLANK]) / f32(total), RACK_SIZE);
    othersExcess[tile] = othersChances[tile] / max<f32>(usualChance, 0.01);
    if (tileValues[tile] >= MIN_HIGH_VALUE) highValueLetters |= bitOf(tile);
  }
}

function worthOf(leaves: Leaves, tile: i32): f32 {
  return f32(leaves.values[numberSteps[tile]]) / f32(POINT);
}

/** What two tiles are worth together beyond their worth apart. */
function synergyOf(leaves: Leaves, a: i32, b: i32): f32 {
  if (leaves.order < 2) return 0;
  const entry = f32(leaves.values[numberSteps[min(a, b)] + numberSteps[64 + max(a, b)]]) / f32(POINT);
  return leaves.additive ? entry : entry - worthOf(leaves, a) - worthOf(leaves, b);
}

export function encodeLeave(leave: Tiles, count: i32): void {
  inputs[LEAVE_SIZES + count] = 1;
  for (let slot = 0; slot < count; slot++) {
    inputs[LEAVE_TILES + tileAt(leave, slot)] += 1;
    inputs[LEAVE_FACE] += f32(tileValues[tileAt(leave, slot)]) / 10;
  }
}

/** It follows `encodeLeave`, and sets `ownChances`. */
export function encodeDraw(leaves: Leaves, leave: Tiles, count: i32, draws: i32): void {
  const blankChance: f32 = inputs[LEAVE_TILES + BLANK] > 0 ? BLANK_WEIGHT : 0;
  let worth: f32 = 0;
  let synergy: f32 = 0;
  for (let tile = 0; tile < tileKinds; tile++) {
    const drawn = chanceOfDrawing(shares[tile], shares[BLANK], draws);
    ownChances[tile] = inputs[LEAVE_TILES + tile] > 0 ? 1 : max(drawn, blankChance);
    inputs[POOL_TILES + tile] = 8 * surpluses[tile];
    inputs[POOL_FACE] += (shares[tile] * f32(tileValues[tile])) / 2;
    worth += surpluses[tile] * worthOf(leaves, tile);
    for (let slot = 0; slot < count; slot++) synergy += surpluses[tile] * synergyOf(leaves, tile, tileAt(leave, slot));
  }
  inputs[POOL_VALUE] = worth;
  inputs[DRAW_VALUE] = (worth * f32(draws)) / 4;
  inputs[SYNERGY] = (synergy * f32(draws)) / 4;
}

// Single squares that favour whoever holds the right tile: hooks, and premiums where a dear tile counts several times.
import { contacts, occupied, size, Square } from '../board';
import { Table } from '../memory';
import { firstLetter, Letters, RACK_SIZE, tileValues } from '../tiles';
import { dearLetters, othersChances, ownChances } from './holdings';
import { addBetween, OTHERS_HOOKS, OTHERS_HOT_SQUARES, OWN_HOOKS, OWN_HOT_SQUARES } from './inputs';

const HOOK_CLASSES = 3;
const HOT_CLASSES = 8;
/** A word premium further from a hook than this is seldom reached. */
const REACH = 5;

export function describeSpots(lane: i32): void {
  const first = Square.inLane(lane, 0);
  const touching = contacts[lane];
  const near = (touching | (touching << 1) | (touching >> 1)) & ~occupied[lane] & ((1 << size) - 1);
  for (let rest = near; rest !== 0; rest &= rest - 1) {
    const offset = ctz(rest);
    const square = first.plus(offset);
    if (square.allowed === 0) continue;
    if (square.crossMultiplier !== 0) describeHook(square, offset, touching);
    if (square.letterMultiplier > 1 || square.wordMultiplier > 1) describeHotSquare(square);
  }
}

function chanceOfAny(chances: Table<f32>, letters: Letters): f32 {
  let none: f32 = 1;
  for (; letters !== 0; letters &= letters - 1) none *= 1 - chances[firstLetter(letters)];
  return 1 - none;
}

function describeHook(square: Square, offset: i32, touching: i32): void {
  let room = 1;
  let multiplier = i32(square.wordMultiplier);
  for (let step = -1; step <= 1; step += 2) {
    for (let at = offset + step; at >= 0 && at < size && ((touching >> at) & 1) === 0; at += step) {
      room++;
      if (abs(at - offset) <= REACH) multiplier = max<i32>(multiplier, square.plus(at - offset).wordMultiplier);
    }
  }
  if (room === 1) return;
  const kind = HOOK_CLASSES * (2 * (min(multiplier, 3) - 1) + i32(room >= RACK_SIZE));
  const place = f32(square.crossScore) / 12;
  const others = chanceOfAny(othersChances, square.allowed);
  addBetween(OTHERS_HOOKS + kind, HOOK_CLASSES, place, others);
  addBetween(OWN_HOOKS + kind, HOOK_CLASSES, place, chanceOfAny(ownChances, square.allowed) * (1 - others));
}

function describeHotSquare(square: Square): void {
  const weight = square.weight(square.wordMultiplier);
  const kind = square.crossMultiplier === 0 ? 0 : HOT_CLASSES;
  for (let rest = square.allowed & square.afterTiles & dearLetters; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const place = f32(tileValues[letter] * weight - 6) / 8;
    addBetween(OTHERS_HOT_SQUARES + kind, HOT_CLASSES, place, othersChances[letter]);
    addBetween(OWN_HOT_SQUARES + kind, HOT_CLASSES, place, ownChances[letter]);
  }
}

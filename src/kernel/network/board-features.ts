// What the board offers the other player. Each span adds a rough chance that it can be filled to an input for its number
// of tiles, its heaviest square and its likely score. The best of many such chances is then the network's to work out.
import { contacts, MAX_SIZE, occupied, size, Square } from '../core/board';
import { Table } from '../core/memory';
import { allLetters, firstLetter, Letters, RACK_SIZE, tileKinds, tileValues } from '../core/tiles';
import { addBetween, OTHERS_HOOKS, OTHERS_HOT_SQUARES, OWN_HOOKS, OWN_HOT_SQUARES, SPANS } from './inputs';
import { LetterHabits } from './network';
import { highValueLetters, othersChances, othersExcess, ownChances } from './rack-features';

/** Letters are used differently as the first of a word, inside it and as the last. */
const FIRST = 0;
const INNER = 1;
const LAST = 2;
const VALUE = 3;

/** Those of the network that is evaluating the current position. */
let letterHabits: LetterHabits = Table.at<f32>(0);
const SHARE_OF_SET = 3;

/** By letter: its habits weighted by how likely it is to be held, and then its inner habit times its value. */
const letterFits = changetype<Table<f32>>(memory.data(64 * 16, 16));
/** By square of the current lane: the same, summed over the letters that it allows, and then their mean value. */
const squareFits = changetype<Table<f32>>(memory.data((MAX_SIZE + 2) * 16, 16));
const FREE_SQUARE = MAX_SIZE;
const SPARE_SQUARE = MAX_SIZE + 1;

/** By number of tiles: about how many words that long a rack makes, and which group of inputs it goes to. */
const WORDS_PER_RACK = changetype<Table<f32>>(memory.data<f32>([0, 3, 8, 12, 10, 5, 1.5, 0.35]));
const COUNT_CLASSES = changetype<Table<u8>>(memory.data<u8>([0, 0, 0, 1, 2, 3, 3, 4]));
const WEIGHT_CLASSES = changetype<Table<u8>>(memory.data<u8>([0, 0, 0, 1, 2, 2, 3]));
const SCORE_CLASSES = 8;
const NEGLIGIBLE: f32 = 0.0005;

/** It follows `countUnseen`. */
export function weighLetters(habits: LetterHabits): void {
  letterHabits = habits;
  let total = f32x4.splat(1e-6);
  for (let letter = 1; letter < tileKinds; letter++) {
    letterFits.setVector(4 * letter, f32x4.mul(letterHabits.vector(4 * letter), f32x4.splat(othersExcess[letter])));
    letterFits[4 * letter + VALUE] = letterFits[4 * letter + INNER] * f32(tileValues[letter]);
    total = f32x4.add(total, letterFits.vector(4 * letter));
  }
  total = f32x4.shuffle(total, total, 0, 1, 2, 1);
  for (let letter = 1; letter < tileKinds; letter++) {
    letterFits.setVector(4 * letter, f32x4.div(letterFits.vector(4 * letter), total));
  }
  fitSquare(FREE_SQUARE, allLetters);
}

function fitSquare(place: i32, letters: Letters): void {
  let sums = f32x4.splat(0);
  for (; letters !== 0; letters &= letters - 1) sums = f32x4.add(sums, letterFits.vector(4 * firstLetter(letters)));
  squareFits.setVector(4 * place, sums);
  squareFits[4 * place + VALUE] /= squareFits[4 * place + INNER] + 1e-6;
}

export function encodeSpans(lane: i32): void {
  const first = Square.inLane(lane, 0);
  const tiles = occupied[lane];
  const touching = contacts[lane];
  const onBoard = (1 << size) - 1;
  let dead = 1 << size;
  for (let rest = onBoard & ~tiles; rest !== 0; rest &= rest - 1) {
    const offset = ctz(rest);
    const crossSet = first.plus(offset).crossSet;
    if (crossSet === allLetters) squareFits.setVector(4 * offset, squareFits.vector(4 * FREE_SQUARE));
    else fitSquare(offset, crossSet);
    dead |= i32(crossSet === 0) << offset;
  }
  for (let starts = onBoard & ~(tiles << 1) & ~dead; starts !== 0; starts &= starts - 1) {
    const from = ctz(starts);
    if (touching >> from === 0) break;
    const contact = from + ctz(touching >> from);
    const stop = from + ctz(dead >> from);
    if (contact - from <= RACK_SIZE && contact < stop) encodeSpansFrom(first, from, contact, stop);
  }
}

/** How much the tiles from `square` up to `beyond` narrow the words that can go through them, at a place in the word. */
function easeOfRun(square: Square, beyond: Square, place: i32): f32 {
  if (square === beyond) return 1;
  if (square.next !== beyond) return square.plus(2) === beyond ? 0.15 : 0.06;
  return (0.5 * letterHabits[4 * square.letter + place]) / (letterHabits[4 * square.letter + SHARE_OF_SET] + 0.005);
}

function encodeSpansFrom(first: Square, from: i32, contact: i32, stop: i32): void {
  const start = first.plus(from);
  let square = start;
  let end = from;
  let sum: f32 = 0;
  for (; !square.isEmpty; square = square.next, end++) sum += f32(tileValues[square.tile]);
  let ease = easeOfRun(start, square, FIRST);
  let fits = 4 * end;
  if (end - from > 1) {
    fitSquare(SPARE_SQUARE, square.crossSet & square.rightExtensions);
    fits = 4 * SPARE_SQUARE;
  }

  let multiplier = 1;
  let crosses: f32 = 0;
  let heaviest = square;
  for (let count = 1; count <= RACK_SIZE && end < stop && ease > NEGLIGIBLE; count++, fits = 4 * end) {
    const value = squareFits[fits + VALUE] * f32(square.letterMultiplier);
    multiplier *= square.wordMultiplier;
    sum += value;
    crosses += f32(square.crossScore) + value * f32(square.crossMultiplier);
    if (square.weight(multiplier) > heaviest.weight(multiplier)) heaviest = square;
    const easeToHere = ease * squareFits[fits + (square === start ? FIRST : INNER)];
    const run = square.next;
    for (square = run, end++; !square.isEmpty; square = square.next, end++) sum += f32(tileValues[square.tile]);

    if (end > contact && end - from > 1) {
      const endingHere = square === run ? ease * squareFits[fits + LAST] : easeToHere * easeOfRun(run, square, LAST);
      const words = WORDS_PER_RACK[count] * endingHere;
      const kind = 4 * i32(COUNT_CLASSES[count]) + i32(WEIGHT_CLASSES[min(heaviest.weight(multiplier), 6)]);
      const place: f32 = 1.15 * sqrt<f32>(sum * f32(multiplier) + crosses) - 2.5;
      addBetween(SPANS + kind * SCORE_CLASSES, SCORE_CLASSES, place, words / (1 + words));
    }
    ease = easeToHere * easeOfRun(run, square, INNER);
  }
}

// Single squares that favour whoever holds the right tile: hooks, and premiums where a high-value tile counts several times.

const HOOK_CLASSES = 3;
const HOT_CLASSES = 8;
/** A word premium further from a hook than this is seldom reached. */
const REACH = 5;

export function encodeSquares(lane: i32): void {
  const first = Square.inLane(lane, 0);
  const touching = contacts[lane];
  const near = (touching | (touching << 1) | (touching >> 1)) & ~occupied[lane] & ((1 << size) - 1);
  for (let rest = near; rest !== 0; rest &= rest - 1) {
    const offset = ctz(rest);
    const square = first.plus(offset);
    if (square.crossSet === 0) continue;
    if (square.crossMultiplier !== 0) encodeHook(square, offset, touching);
    if (square.letterMultiplier > 1 || square.wordMultiplier > 1) encodeHotSquare(square);
  }
}

function chanceOfAny(chances: Table<f32>, letters: Letters): f32 {
  let none: f32 = 1;
  for (; letters !== 0; letters &= letters - 1) none *= 1 - chances[firstLetter(letters)];
  return 1 - none;
}

function encodeHook(square: Square, offset: i32, touching: i32): void {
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
  const others = chanceOfAny(othersChances, square.crossSet);
  addBetween(OTHERS_HOOKS + kind, HOOK_CLASSES, place, others);
  addBetween(OWN_HOOKS + kind, HOOK_CLASSES, place, chanceOfAny(ownChances, square.crossSet) * (1 - others));
}

function encodeHotSquare(square: Square): void {
  const weight = square.weight(square.wordMultiplier);
  const kind = square.crossMultiplier === 0 ? 0 : HOT_CLASSES;
  for (let rest = square.crossSet & square.rightExtensions & highValueLetters; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const place = f32(tileValues[letter] * weight - 6) / 8;
    addBetween(OTHERS_HOT_SQUARES + kind, HOT_CLASSES, place, othersChances[letter]);
    addBetween(OWN_HOT_SQUARES + kind, HOT_CLASSES, place, ownChances[letter]);
  }
}

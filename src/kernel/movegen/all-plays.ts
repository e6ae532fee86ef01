// Lists every play by walking the GADDAG outwards from each anchor: leftwards first, then, after the separator, rightwards.
// "Left" and "right" mean earlier and later in the lane.
import { contacts, laneCount, size, Square } from '../core/board';
import { Edge, endsWord, follow, gaddagRoot, lettersAfter, SEPARATOR, take } from '../core/graph';
import { allocate } from '../core/memory';
import { Move, MOVE_BYTES } from '../core/move';
import { isLeave, rackCount, slotsOf, Subset, tilesIn, wholeRack, withoutOneOf } from '../core/rack';
import {
  bingoBonus,
  BLANK,
  BLANK_FLAG,
  canExchange,
  firstLetter,
  hasLetter,
  RACK_SIZE,
  Tiles,
  tileValues,
  withTile,
} from '../core/tiles';

/** The plays found. It moves when it has to grow. */
export let playList: usize = 0;
export let playCount = 0;
let capacity = 0;

let anchor = Square.at(0);
/** The walk goes no further left than this: a play that did would be found from an earlier anchor. */
let leftLimit = Square.at(0);
let wordStart = Square.at(0);
let inColumn = false;

/** Fills `playList` for the current board and rack, and returns how many plays there are. */
export function findAllPlays(): i32 {
  playCount = 0;
  for (let lane = 0; lane < laneCount; lane++) searchLane(lane);
  return playCount;
}

export function findLanePlays(lane: i32): i32 {
  playCount = 0;
  searchLane(lane);
  return playCount;
}

/** Every play, and then every exchange, or a pass if there is nothing else. */
export function findAllMoves(bagCount: i32): i32 {
  findAllPlays();
  for (let kept = 0; kept < wholeRack; kept++) {
    const count = rackCount - popcnt(kept);
    if (canExchange(count, bagCount) && isLeave(kept)) nextEntry().set(tilesIn(wholeRack ^ kept), count, 0, 0, kept);
  }
  if (playCount === 0) nextEntry().set(0, 0, 0, 0, wholeRack);
  return playCount;
}

/** An anchor is the last of a run of tiles, or a contact with no tile beside it in the lane. */
function searchLane(lane: i32): void {
  const first = Square.inLane(lane, 0);
  inColumn = lane >= size;
  leftLimit = first;
  for (let rest = contacts[lane]; rest !== 0; rest &= rest - 1) {
    anchor = first.plus(ctz(rest));
    if (!anchor.next.isEmpty) continue;
    if (!anchor.isEmpty) {
      let edge = gaddagRoot;
      let sum = 0;
      let square = anchor;
      for (; !square.isEmpty; square = square.previous) {
        edge = follow(edge, square.letter);
        sum += tileValues[square.tile];
      }
      // The tiles may be a word already, but that is no play.
      goLeft(square.next, edge & ~1, wholeRack, 0, sum, 1, 0);
      leftLimit = anchor.plus(2);
    } else if (anchor.previous.isEmpty) {
      goLeft(anchor.next, gaddagRoot, wholeRack, 0, 0, 1, 0);
      leftLimit = anchor.next;
    }
  }
}

/**
 * The squares from `filled` to the anchor hold letters, and `edge` was the last taken. The main word so far scores
 * `sum` times `multiplier`, and the cross-words `crosses`.
 */
function goLeft(filled: Square, edge: Edge, kept: i32, tiles: Tiles, sum: i32, multiplier: i32, crosses: i32): void {
  wordStart = filled;
  if (endsWord(edge)) record(kept, tiles, sum * multiplier + crosses);
  const letters = lettersAfter(edge);
  const playable = Subset.of(kept).playable;
  if (hasLetter(letters, SEPARATOR) && (anchor.next.crossSet & playable) !== 0) {
    goRight(anchor.next, take(edge, letters, SEPARATOR), kept, tiles, sum, multiplier, crosses);
  }
  if (!filled.isAfter(leftLimit)) return;

  const square = filled.previous;
  const blanks = kept & slotsOf[BLANK];
  multiplier *= square.wordMultiplier;
  crosses += square.crossScore;
  for (let rest = letters & square.crossSet & playable; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    const next = take(edge, letters, letter);
    const longer = (tiles << 8) | u64(letter);
    if ((kept & slotsOf[letter]) !== 0) {
      const value = tileValues[letter] * square.letterMultiplier;
      const left = withoutOneOf(kept, slotsOf[letter]);
      goLeft(square, next, left, longer, sum + value, multiplier, crosses + value * square.crossMultiplier);
    }
    if (blanks !== 0) goLeft(square, next, withoutOneOf(kept, blanks), longer | BLANK_FLAG, sum, multiplier, crosses);
  }
}

/** Tries each letter on the empty `square`, then passes through any tiles after it. */
function goRight(square: Square, edge: Edge, kept: i32, tiles: Tiles, sum: i32, multiplier: i32, crosses: i32): void {
  const letters = lettersAfter(edge);
  const blanks = kept & slotsOf[BLANK];
  const placed = rackCount - popcnt(kept);
  let beyond = square.next;
  for (; !beyond.isEmpty; beyond = beyond.next) sum += tileValues[beyond.tile];
  multiplier *= square.wordMultiplier;
  crosses += square.crossScore;

  for (let rest = letters & square.crossSet & Subset.of(kept).playable; rest !== 0; rest &= rest - 1) {
    const letter = firstLetter(rest);
    let next = take(edge, letters, letter);
    for (let at = square.next; at !== beyond && next !== 0; at = at.next) next = follow(next, at.letter);
    const onward = lettersAfter(next) & beyond.crossSet;
    const longer = withTile(tiles, placed, letter);
    if ((kept & slotsOf[letter]) !== 0) {
      const value = tileValues[letter] * square.letterMultiplier;
      const left = withoutOneOf(kept, slotsOf[letter]);
      const withCross = crosses + value * square.crossMultiplier;
      if (endsWord(next)) record(left, longer, (sum + value) * multiplier + withCross);
      if ((onward & Subset.of(left).playable) !== 0)
        goRight(beyond, next, left, longer, sum + value, multiplier, withCross);
    }
    if (blanks !== 0) {
      const left = withoutOneOf(kept, blanks);
      const asBlank = withTile(longer, placed, BLANK_FLAG);
      if (endsWord(next)) record(left, asBlank, sum * multiplier + crosses);
      if ((onward & Subset.of(left).playable) !== 0) goRight(beyond, next, left, asBlank, sum, multiplier, crosses);
    }
  }
}

function record(kept: i32, tiles: Tiles, score: i32): void {
  const count = rackCount - popcnt(kept);
  if (count === 1 && inColumn && isListedAcross(wordStart)) return;
  nextEntry().set(tiles, count, wordStart.index, score + (count === RACK_SIZE ? bingoBonus : 0), kept);
}

/** A single tile that makes a word both ways is one play, and counts as across. */
export function isListedAcross(start: Square): bool {
  while (!start.isEmpty) start = start.next;
  return start.crossMultiplier !== 0;
}

function nextEntry(): Move {
  if (playCount === capacity) growList();
  return Move.at(playList, playCount++);
}

function growList(): void {
  capacity = max(4 * capacity, 1 << 14);
  const larger = allocate(usize(capacity) * MOVE_BYTES);
  memory.copy(larger, playList, usize(playCount) * MOVE_BYTES);
  playList = larger;
}

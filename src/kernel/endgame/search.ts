// Alpha-beta with a null window: can the mover gain at least `target` in spread from here to the end?
//
// It is a limited discrepancy search. Every line is followed to the end of the game, and `depth` limits width instead:
// trying the nth move in order costs about log n of it, and a move that costs more than is left is pruned. The host
// deepens iteratively. An answer is proved when no move that mattered to it was pruned.
import { restoreBoard, saveBoard } from '../core/board';
import { CHECKED } from '../core/checks';
import { Move, MOVE_BYTES } from '../core/move';
import { faceValueOf, loadRack, packRack, Subset, tileCountOf, wholeRack } from '../core/rack';
import { mixBits } from '../core/random';
import { Tiles } from '../core/tiles';
import {
  clearLaneCache,
  gatherPlays,
  hasOverflowed,
  LANE_PLAYS_BYTES,
  LanePlays,
  makeRoomForPlays,
  setUsableLetters,
} from './lane-cache';
import {
  estimateLeaves,
  heapifyMoves,
  leaveEstimateOf,
  moveStackEnd,
  popBestMove,
  pushMove,
  truncateMoveStack,
} from './move-ordering';
import { Ply, resetStack } from './stack';
import { findThreats, threatAt, threatCount, unblockedThreats } from './threats';
import { claimEntry, clearTable, probeTable, UNBOUNDED } from './transposition-table';

/** What the killer move's priority gains. */
const KILLER_BONUS = 20;

/** The best move that the last search found at its root. */
export const ENDGAME_MOVE = memory.data(MOVE_BYTES, 16);
/** Whether the value last returned is a true bound, and not only a likely one. */
export let proved = false;
/** Counts down as positions are searched. Below zero the search unwinds, and its answer means nothing. */
export let positionsLeft = 0;

const OWN_PLAYS = memory.data(LANE_PLAYS_BYTES, 16);
const OTHER_PLAYS = memory.data(LANE_PLAYS_BYTES, 16);
const pass = changetype<Move>(memory.data(MOVE_BYTES, 16));

/** Threads divide the root's moves: this one takes those whose hash leaves `share` when divided by `shares`. */
let share: u32 = 0;
let shares: u32 = 1;

/** Needed before the first endgame, and whenever the layout or the rules have changed. */
export function clearEndgameCaches(): void {
  clearTable();
  clearLaneCache();
}

/** Takes the current board and these sorted racks as the root. `passesLeft` more passes in a row end the game. */
export function setEndgame(own: Tiles, ownCount: i32, other: Tiles, otherCount: i32, passesLeft: i32): void {
  loadRack(packRack(other, otherCount));
  const othersLetters = Subset.of(wholeRack).playable;
  loadRack(packRack(own, ownCount));
  setUsableLetters(othersLetters | Subset.of(wholeRack).playable);
  resetStack(packRack(own, ownCount), packRack(other, otherCount), passesLeft);
}

/**
 * Returns a lower bound on the root's value if that reaches `target`, and otherwise an upper bound. A search that runs
 * out of `positions` keeps what it has found, so asking again carries on from there.
 */
export function testEndgame(target: i32, depth: i32, positions: i32, ownShare: u32, allShares: u32): i32 {
  positionsLeft = positions;
  share = ownShare;
  shares = allShares;
  truncateMoveStack(0);
  const value = search(Ply.root(), target, depth);
  proved = proved && !hasOverflowed;
  return value;
}

function hashOf(move: Move): u32 {
  return u32(mixBits(move.tiles + (u64(move.start) << 48)) >> 32) | 1;
}

function isOurs(ply: Ply, move: Move): bool {
  return ply !== Ply.root() || (hashOf(move) >> 1) % shares === share;
}

/** Returns the better of `value` and `best`, and at the root notes the move behind it. */
function improve(ply: Ply, move: Move, value: i32, best: i32): i32 {
  if (value > best && ply === Ply.root()) Move.at(ENDGAME_MOVE, 0).copy(move);
  return max(value, best);
}

function search(ply: Ply, target: i32, depth: i32): i32 {
  const positionsBefore = positionsLeft--;
  const start = moveStackEnd;
  let best = listMoves(ply, target);
  let allProved = true;
  let count = moveStackEnd - start;
  if (count > 0) {
    heapifyMoves(start, count);
    saveBoard(ply.board);
  }

  let hash: u32 = 0;
  for (let tried = 1; count > 0 && best < target; count--) {
    let rest = depth - (31 - clz(tried));
    if (rest < 0) {
      allProved = false;
      break;
    }
    const move = popBestMove(start, count);
    const positionsThen = positionsLeft;
    let value = move.score - searchAfter(ply, move, move.score - target + 1, rest);
    // A late move may only seem to work because too little depth was left to find the answer to it.
    while (value >= target && !proved && rest < depth && positionsLeft >= 0) {
      rest = min(rest + 2, depth);
      value = move.score - searchAfter(ply, move, move.score - target + 1, rest);
    }
    if (positionsLeft < 0) return 0;
    best = improve(ply, move, value, best);
    allProved = proved && (allProved || best >= target);
    // A move already proved to fail costs nothing, so the depth is kept for those still in doubt.
    tried += i32(!proved || positionsLeft !== positionsThen);
    if (best >= target) hash = ply.killer = hashOf(move);
  }
  truncateMoveStack(start);

  proved = allProved;
  // A share of the moves says nothing of the most that the position is worth.
  if (best < target && shares > 1 && ply === Ply.root()) return best;
  const entry = claimEntry(ply.key);
  entry.record(best, best >= target, proved, depth, positionsBefore - positionsLeft);
  if (CHECKED) assert(hasOverflowed || entry.lower <= entry.upper, 'proved bounds must not cross');
  if (hash !== 0) entry.move = hash;
  return best;
}

/** The other player's value after a move. */
function searchAfter(ply: Ply, move: Move, target: i32, depth: i32): i32 {
  ply.prepareNext(move);
  const entry = probeTable(ply.next.key);
  if (entry !== null) {
    proved = true;
    if (entry.lower >= target) return entry.lower;
    if (entry.upper < target) return entry.upper;
    proved = false;
    if (i32(entry.depth) >= depth) {
      if (entry.likelyLower >= target) return min(entry.likelyLower, entry.upper);
      if (entry.likelyUpper < target) return max(entry.likelyUpper, entry.lower);
    }
  }
  ply.advance(move);
  const value = search(ply.next, target, depth);
  restoreBoard(ply.board);
  return value;
}

/**
 * Pushes the moves that need a search, and returns the best of the rest: the value of one that ends the
 * game, or the most that one can be worth if it leaves the other player a way out.
 */
function listMoves(ply: Ply, target: i32): i32 {
  const otherValue = faceValueOf(ply.other);
  makeRoomForPlays();
  const lanes = gatherPlays(ply.own, ply.laneKeys, OWN_PLAYS);
  let best = -UNBOUNDED;
  for (let lane = 0; lane < lanes; lane++) {
    const first = Move.at(LanePlays.at(OWN_PLAYS, lane).list, 0);
    if (first.kept === 0) best = improve(ply, first, first.score + 2 * otherValue, best);
  }
  pass.set(0, 0, 0, 0, (1 << tileCountOf(ply.own)) - 1);
  if (ply.passesLeft === 1) best = improve(ply, pass, otherValue - faceValueOf(ply.own), best);
  if (best >= target) return best;

  findThreats(OTHER_PLAYS, gatherPlays(ply.other, ply.laneKeys, OTHER_PLAYS));
  loadRack(ply.own);
  estimateLeaves(OWN_PLAYS, lanes, otherValue, threatCount === 0);
  const entry = probeTable(ply.key);
  const tableMove = entry === null ? 0 : entry.move;
  for (let lane = 0; lane < lanes; lane++) {
    const plays = LanePlays.at(OWN_PLAYS, lane);
    for (let index = 0; index < plays.count; index++) {
      const play = Move.at(plays.list, index);
      if (play.kept !== 0) best = consider(ply, play, target, tableMove, best);
    }
  }
  return ply.passesLeft > 1 ? consider(ply, pass, target, tableMove, best) : best;
}

function consider(ply: Ply, move: Move, target: i32, tableMove: u32, best: i32): i32 {
  if (!isOurs(ply, move)) return best;
  const unblocked = unblockedThreats(move);
  const threat: Move | null = unblocked === 0 ? null : threatAt(ctz(unblocked));
  let priority = move.score - (threat === null ? 0 : threat.score);
  if (threat !== null && threat.kept === 0) {
    priority -= 2 * Subset.of(move.kept).faceValue;
    if (priority < target) return improve(ply, move, priority, best);
  } else {
    priority += leaveEstimateOf(move);
  }
  const hash = hashOf(move);
  if (hash === ply.killer) priority += KILLER_BONUS;
  pushMove(move, hash === tableMove ? UNBOUNDED : priority);
  return best;
}

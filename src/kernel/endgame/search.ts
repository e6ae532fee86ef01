// Alpha-beta with a null window: can the mover gain at least `target` in spread from here to the end?
//
// Every line is followed to the end of the game. What a search is short of is width: trying the nth most promising move
// costs about log n of its budget, and a move that it cannot afford is left out. The host deepens the budget step by
// step. An answer is proved when no move that mattered to it was left out.
import { restoreBoard, saveBoard } from '../core/board';
import { Move, MOVE_BYTES } from '../core/move';
import { makeHand, sizeOf, Subset, takeUp, valueOf, wholeRack } from '../core/rack';
import { scramble } from '../core/random';
import { Tiles } from '../core/tiles';
import {
  forgetLanes,
  gatherPlays,
  LANE_PLAYS_BYTES,
  LanePlays,
  makeRoomForPlays,
  playsWereLost,
  setUsableLetters,
} from './lane-cache';
import {
  addToAgenda,
  agendaEnd,
  cutAgenda,
  orderAgenda,
  prospectOf,
  takeFromAgenda,
  weighProspects,
} from './move-ordering';
import { beginPath, Step } from './stack';
import { findThreats, standingThreats, threatAt, threatCount } from './threats';
import { claimFinding, findingFor, forgetFindings, UNBOUNDED } from './transposition-table';

/** What a move's promise gains by having worked at this depth before. */
const FAVOURITE_BONUS = 20;

/** The best move that the last search found at its root. */
export const ENDGAME_MOVE = memory.data(MOVE_BYTES, 16);
/** Whether the value last returned is a true bound, and not only a likely one. */
export let proved = false;
/** Counts down as positions are searched. Below zero the search unwinds, and its answer means nothing. */
export let positionsLeft = 0;

const OWN_PLAYS = memory.data(LANE_PLAYS_BYTES, 16);
const OTHER_PLAYS = memory.data(LANE_PLAYS_BYTES, 16);
const pass = changetype<Move>(memory.data(MOVE_BYTES, 16));

/** Threads divide the root's moves: this one takes those whose signature leaves `share` when divided by `shares`. */
let share: u32 = 0;
let shares: u32 = 1;

/** Needed before the first endgame, and whenever the layout or the rules have changed. */
export function forgetEndgames(): void {
  forgetFindings();
  forgetLanes();
}

/** Takes the current board and these sorted racks as the root. `passesLeft` more passes in a row end the game. */
export function setEndgame(own: Tiles, ownCount: i32, other: Tiles, otherCount: i32, passesLeft: i32): void {
  takeUp(makeHand(other, otherCount));
  const othersLetters = Subset.of(wholeRack).playable;
  takeUp(makeHand(own, ownCount));
  setUsableLetters(othersLetters | Subset.of(wholeRack).playable);
  beginPath(makeHand(own, ownCount), makeHand(other, otherCount), passesLeft);
}

/**
 * Returns a lower bound on the root's value if that reaches `target`, and otherwise an upper bound. A search that runs
 * out of `positions` keeps what it has found, so asking again carries on from there.
 */
export function testEndgame(target: i32, budget: i32, positions: i32, ownShare: u32, allShares: u32): i32 {
  positionsLeft = positions;
  share = ownShare;
  shares = allShares;
  cutAgenda(0);
  const value = search(Step.root(), target, budget);
  proved = proved && !playsWereLost;
  return value;
}

function signatureOf(move: Move): u32 {
  return u32(scramble(move.tiles + (u64(move.start) << 48)) >> 32) | 1;
}

function isOurs(step: Step, move: Move): bool {
  return step !== Step.root() || (signatureOf(move) >> 1) % shares === share;
}

/** Returns the better of `value` and `best`, and at the root notes the move behind it. */
function improve(step: Step, move: Move, value: i32, best: i32): i32 {
  if (value > best && step === Step.root()) Move.at(ENDGAME_MOVE, 0).copy(move);
  return max(value, best);
}

function search(step: Step, target: i32, budget: i32): i32 {
  const positionsBefore = positionsLeft--;
  const start = agendaEnd;
  let best = listMoves(step, target);
  let allProved = true;
  let count = agendaEnd - start;
  if (count > 0) {
    orderAgenda(start, count);
    saveBoard(step.board);
  }

  let signature: u32 = 0;
  for (let tried = 1; count > 0 && best < target; count--) {
    let rest = budget - (31 - clz(tried));
    if (rest < 0) {
      allProved = false;
      break;
    }
    const move = takeFromAgenda(start, count);
    const positionsThen = positionsLeft;
    let value = move.score - searchAfter(step, move, move.score - target + 1, rest);
    // A late move may only seem to work because too little budget was left to find the answer to it.
    while (value >= target && !proved && rest < budget && positionsLeft >= 0) {
      rest = min(rest + 2, budget);
      value = move.score - searchAfter(step, move, move.score - target + 1, rest);
    }
    if (positionsLeft < 0) return 0;
    best = improve(step, move, value, best);
    allProved = proved && (allProved || best >= target);
    // A move already proved to fail costs nothing, so the budget moves on to those still in doubt.
    tried += i32(!proved || positionsLeft !== positionsThen);
    if (best >= target) signature = step.favourite = signatureOf(move);
  }
  cutAgenda(start);

  proved = allProved;
  // A share of the moves says nothing of the most that the position is worth.
  if (best < target && shares > 1 && step === Step.root()) return best;
  const finding = claimFinding(step.key);
  finding.record(best, best >= target, proved, budget, positionsBefore - positionsLeft);
  if (signature !== 0) finding.move = signature;
  return best;
}

/** The other player's value after a move. */
function searchAfter(step: Step, move: Move, target: i32, budget: i32): i32 {
  step.foresee(move);
  const finding = findingFor(step.next.key);
  if (finding !== null) {
    proved = true;
    if (finding.lower >= target) return finding.lower;
    if (finding.upper < target) return finding.upper;
    proved = false;
    if (i32(finding.budget) >= budget) {
      if (finding.likelyLower >= target) return min(finding.likelyLower, finding.upper);
      if (finding.likelyUpper < target) return max(finding.likelyUpper, finding.lower);
    }
  }
  step.advance(move);
  const value = search(step.next, target, budget);
  restoreBoard(step.board);
  return value;
}

/**
 * Puts on the agenda the moves that need a search, and returns the best of the rest: the value of one that ends the
 * game, or the most that one can be worth if it leaves the other player a way out.
 */
function listMoves(step: Step, target: i32): i32 {
  const otherValue = valueOf(step.other);
  makeRoomForPlays();
  const lanes = gatherPlays(step.own, step.laneKeys, OWN_PLAYS);
  let best = -UNBOUNDED;
  for (let lane = 0; lane < lanes; lane++) {
    const first = Move.at(LanePlays.at(OWN_PLAYS, lane).list, 0);
    if (first.kept === 0) best = improve(step, first, first.score + 2 * otherValue, best);
  }
  pass.set(0, 0, 0, 0, (1 << sizeOf(step.own)) - 1);
  if (step.passesLeft === 1) best = improve(step, pass, otherValue - valueOf(step.own), best);
  if (best >= target) return best;

  findThreats(OTHER_PLAYS, gatherPlays(step.other, step.laneKeys, OTHER_PLAYS));
  takeUp(step.own);
  weighProspects(OWN_PLAYS, lanes, otherValue, threatCount === 0);
  const finding = findingFor(step.key);
  const remembered = finding === null ? 0 : finding.move;
  for (let lane = 0; lane < lanes; lane++) {
    const plays = LanePlays.at(OWN_PLAYS, lane);
    for (let index = 0; index < plays.count; index++) {
      const play = Move.at(plays.list, index);
      if (play.kept !== 0) best = consider(step, play, target, remembered, best);
    }
  }
  return step.passesLeft > 1 ? consider(step, pass, target, remembered, best) : best;
}

function consider(step: Step, move: Move, target: i32, remembered: u32, best: i32): i32 {
  if (!isOurs(step, move)) return best;
  const standing = standingThreats(move);
  const threat: Move | null = standing === 0 ? null : threatAt(ctz(standing));
  let promise = move.score - (threat === null ? 0 : threat.score);
  if (threat !== null && threat.kept === 0) {
    promise -= 2 * Subset.of(move.kept).faceValue;
    if (promise < target) return improve(step, move, promise, best);
  } else {
    promise += prospectOf(move);
  }
  const signature = signatureOf(move);
  if (signature === step.favourite) promise += FAVOURITE_BONUS;
  addToAgenda(move, signature === remembered ? UNBOUNDED : promise);
  return best;
}

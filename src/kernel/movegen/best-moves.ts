// The best moves by equity, without listing the plays: spans are searched from the highest bound down, until no bound
// can beat what has been found.
import { ALL_LANES, Lanes } from '../core/board';
import { clearShortlist, equityToBeat, Move, offer, shortlistCount } from '../core/move';
import { isLeave, leaveValues, rackCount, tilesIn, wholeRack } from '../core/rack';
import { canExchange } from '../core/tiles';
import { findAllPlays, playList } from './all-plays';
import { searchSpan } from './span-search';
import { bucketMayBeat, firstInBucket, listSpans, Span, topBucket } from './spans';
import { groupSubsets, isRackIndexed } from './subset-groups';

/**
 * Fills the shortlist with up to `wanted` moves for the rack as valued, and returns how many. Plays that differ only in
 * which of two equal letters is the blank may count as one. A pass is listed only when nothing else can be done.
 */
export function findBestMoves(wanted: i32, bagCount: i32): i32 {
  groupSubsets();
  clearShortlist(wanted);
  search(ALL_LANES, bagCount);
  return shortlistCount;
}

/** The same for one move, when the subsets are grouped already and it is known to beat `equity` and to be in `lanes`. */
export function findBestMoveAbove(equity: i32, lanes: Lanes, bagCount: i32): void {
  clearShortlist(1, equity);
  search(lanes, bagCount);
}

function search(lanes: Lanes, bagCount: i32): void {
  if (canExchange(1, bagCount)) offerExchanges(bagCount);
  if (isRackIndexed()) searchSpans(lanes);
  else offerAllPlays();
  if (shortlistCount === 0) offer(leaveValues[wholeRack], 0, 0, 0, 0, wholeRack);
}

function offerExchanges(bagCount: i32): void {
  for (let kept = 0; kept < wholeRack; kept++) {
    if (leaveValues[kept] <= equityToBeat || !isLeave(kept)) continue;
    const count = rackCount - popcnt(kept);
    if (canExchange(count, bagCount)) offer(leaveValues[kept], tilesIn(wholeRack ^ kept), count, 0, 0, kept);
  }
}

function searchSpans(lanes: Lanes): void {
  listSpans(lanes);
  for (let bucket = topBucket; bucket >= 0 && bucketMayBeat(bucket, equityToBeat); bucket--) {
    for (let at = firstInBucket(bucket); at !== 0; at = changetype<Span>(at).next) {
      const span = changetype<Span>(at);
      if (span.bound > equityToBeat) searchSpan(span);
    }
  }
}

function offerAllPlays(): void {
  const count = findAllPlays();
  for (let index = 0; index < count; index++) {
    const play = Move.at(playList, index);
    if (play.equity > equityToBeat) offer(play.equity, play.tiles, play.count, play.start, play.score, play.kept);
  }
}

// The other player's best reply to each candidate, on one deal. The rack is the same each time and so is most of the
// board, so a play that has beaten a lane once need not be compared with it again.
import { ALL_LANES, Lanes, MAX_LANES } from '../core/board';
import { Leaves } from '../core/leaves';
import { Table } from '../core/memory';
import { Move, MOVE_BYTES, SHORTLIST } from '../core/move';
import { leaveValues } from '../core/rack';
import { bitOf, NO_EQUITY } from '../core/tiles';
import { bagCount, gameOver, loadMoversRack, passesLeft } from '../game';
import { findBestMoveAbove } from '../movegen/best-moves';
import { groupSubsets } from '../movegen/subset-groups';
import { beginRollout, MAX_CANDIDATES, untouchedLanes } from './deal';

export const REPLIES = memory.data(MAX_CANDIDATES * MOVE_BYTES, 16);
export const replyLeaveValues = changetype<Table<i32>>(memory.data(MAX_CANDIDATES * 4));

// By lane, as it was before any candidate: the equity of its best play, and the lanes that this is known to beat.
const laneBests = changetype<Table<i32>>(memory.data(MAX_LANES * 4));
const lanesBeaten = changetype<Table<Lanes>>(memory.data(MAX_LANES * 8, 8));

/** Whether the reply to the candidate just made is the static move, with no end of the game in sight. */
export function hasStaticReply(): bool {
  return !gameOver && bagCount() > 0 && passesLeft() > 2;
}

/** Fills in the replies that are static. */
export function findReplies(count: i32, leaves: Leaves): void {
  let isRackReady = false;
  let winners: Lanes = 0;
  for (let candidate = 0; candidate < count; candidate++) {
    beginRollout(candidate);
    if (!hasStaticReply()) continue;
    if (!isRackReady) {
      loadMoversRack(leaves);
      groupSubsets();
      isRackReady = true;
    }

    const untouched = untouchedLanes[candidate];
    const best = bestOf(winners & untouched);
    if (best < 0) findBestMoveAbove(NO_EQUITY, ALL_LANES, bagCount());
    else findBestMoveAbove(laneBests[best] - 1, ~(lanesBeaten[best] & untouched) | bitOf(best), bagCount());
    const reply = Move.at(SHORTLIST, 0);
    Move.at(REPLIES, candidate).copy(reply);
    replyLeaveValues[candidate] = leaveValues[reply.kept];

    const lane = reply.firstSquare.lane;
    if (!reply.isPlay || (untouched & bitOf(lane)) === 0) continue;
    lanesBeaten[lane] = untouched | ((winners & bitOf(lane)) === 0 ? 0 : lanesBeaten[lane]);
    laneBests[lane] = reply.equity;
    winners |= bitOf(lane);
  }
}

/** The one of these lanes with the best play, or -1. */
function bestOf(lanes: Lanes): i32 {
  let best = -1;
  for (; lanes !== 0; lanes &= lanes - 1) {
    const lane = i32(ctz(lanes));
    if (best < 0 || laneBests[lane] > laneBests[best]) best = lane;
  }
  return best;
}

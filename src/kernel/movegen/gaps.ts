// The empty squares of the lanes, end to end, each with running sums over the squares of its lane. What a span holds is
// then the difference of two sums. The dead square at each end of a lane is a gap too.
import { MAX_LANES, MAX_SIZE, MAX_SQUARES, size, Square } from '../core/board';
import { checked } from '../core/checks';
import { Table } from '../core/memory';
import { slotsFitting, Subset } from '../core/rack';
import { tileKeys, tileValues } from '../core/tiles';

/** The spare entries let two vectors be read from the last gap. */
const COLUMN_BYTES = (MAX_LANES * (MAX_SIZE + 2) + 8) * 4;
const GAPS = memory.data(6 * COLUMN_BYTES, 16);

const SQUARE = 0;
/** The key of the tiles before the gap. */
export const KEY = COLUMN_BYTES;
/** The value of the tiles before the gap, and the most that letter premiums there add to tiles from the rack. */
export const MAIN = 2 * COLUMN_BYTES;
/** The same, but only as far as the gap before, so as to leave out the tiles that a word from this gap begins with. */
export const MAIN_BEFORE_WORD = 3 * COLUMN_BYTES;
/** The most that the cross-words before the gap score. */
export const CROSSES = 4 * COLUMN_BYTES;
/** The word premiums before the gap, added up. A difference from two to four is also their product. */
export const PREMIUMS = 5 * COLUMN_BYTES;

/** Each of a gap's numbers is in a column of its own, so that those of four gaps make a vector. */
@unmanaged
export class Gap {
  @inline static first(): Gap {
    return changetype<Gap>(GAPS);
  }

  @inline plus(steps: i32): Gap {
    return changetype<Gap>(changetype<usize>(this) + usize(steps << 2));
  }

  @inline get square(): Square {
    return changetype<Square>(this.get(SQUARE));
  }

  @inline get(column: usize): i32 {
    return load<i32>(checked(GAPS, changetype<usize>(this) + column, 4));
  }

  @inline set(column: usize, value: i32): void {
    store<i32>(checked(GAPS, changetype<usize>(this) + column, 4), value);
  }

  @inline vector(column: usize): v128 {
    return v128.load(checked(GAPS, changetype<usize>(this) + column, 16));
  }
}

/** By square: the slots of the rack that fit it. */
export const fittingSlots = changetype<Table<u8>>(memory.data(MAX_SQUARES + 32, 16));

/** Lists a lane's gaps from `gap` on. */
export function listGaps(lane: i32, gap: Gap): void {
  let square = Square.inLane(lane, 0);
  gap.set(SQUARE, changetype<i32>(square.previous));
  gap.set(KEY, 0);
  gap = gap.plus(1);
  gap.set(MAIN_BEFORE_WORD, 0);

  let key = 0;
  let main = 0;
  let crosses = 0;
  let premiums = 0;
  // What a tile writes is overwritten by the next square, which spares a branch that could not be predicted.
  for (const last = square.plus(size); !square.isAfter(last); square = square.next) {
    gap.set(SQUARE, changetype<i32>(square));
    gap.set(KEY, key);
    gap.set(MAIN, main);
    gap.set(CROSSES, crosses);
    gap.set(PREMIUMS, premiums);
    const crossSet = square.crossSet;
    const slots = inline.always(slotsFitting(crossSet));
    fittingSlots[square.index] = u8(slots);
    const highest = i32(Subset.of(slots).highestValue);
    const placed = highest * square.letterMultiplier;
    const tile = i32(square.tile);
    key += tileKeys[tile];
    main += tileValues[tile] + placed - highest;
    crosses += square.crossScore + placed * square.crossMultiplier;
    premiums += i32(square.wordMultiplier) - i32(square.wordMultiplier === 1);
    gap.plus(1).set(MAIN_BEFORE_WORD, main);
    gap = gap.plus(i32(tile === 0));
  }
}

/** A bit for each square of a lane that no tile of the rack fits, its own tiles and the dead square after it included. */
export function unfitSquares(lane: i32): i32 {
  const first = Square.inLane(lane, 0).index;
  const none = i8x16.splat(0);
  const early = i8x16.bitmask(i8x16.eq(fittingSlots.vector(first), none));
  return early | (i8x16.bitmask(i8x16.eq(fittingSlots.vector(first + 16), none)) << 16);
}

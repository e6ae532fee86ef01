import { Square } from './board';
import { keepValues } from './rack';
import { POINT, Tiles } from './tiles';

export const MOVE_BYTES = 16;

/** A play, an exchange or a pass, for the current rack. src/engine/host/moves.ts reads and writes the same bytes. */
@unmanaged
export class Move {
  /** The tiles placed, in order along the lane, or those exchanged. */
  tiles: Tiles;
  score: i32;
  /** The index of the first square of the main word. It is 0 for an exchange or a pass. */
  start: u16;
  /** How many `tiles` there are: 0 for a pass. */
  count: u8;
  /** The subset of the rack that stays. */
  kept: u8;

  @inline static at(list: usize, index: i32): Move {
    return changetype<Move>(list + usize(index) * MOVE_BYTES);
  }

  @inline set(tiles: Tiles, count: i32, start: i32, score: i32, kept: i32): void {
    this.tiles = tiles;
    this.score = score;
    this.start = u16(start);
    this.count = u8(count);
    this.kept = u8(kept);
  }

  @inline copy(other: Move): void {
    v128.store(changetype<usize>(this), v128.load(changetype<usize>(other)));
  }

  @inline get isPlay(): bool {
    return this.start !== 0;
  }

  @inline get firstSquare(): Square {
    return Square.at(this.start);
  }

  /** Valid until the rack changes. */
  @inline get equity(): i32 {
    return this.score * POINT + keepValues[this.kept];
  }
}

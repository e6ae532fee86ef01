import { rackCount, rackTiles, setRack } from '../rack';
import { RACK_SIZE, tileAt, Tiles, tileValues, withTile } from '../tiles';

/** A sorted rack with its number of tiles in the top byte, so that one number tells it from every other. */
export type Hand = u64;

export function makeHand(tiles: Tiles, count: i32): Hand {
  return withTile(tiles, RACK_SIZE, count);
}

export function sizeOf(hand: Hand): i32 {
  return tileAt(hand, RACK_SIZE);
}

export function valueOf(hand: Hand): i32 {
  let sum = 0;
  for (let slot = sizeOf(hand) - 1; slot >= 0; slot--) sum += tileValues[tileAt(hand, slot)];
  return sum;
}

export function keeping(hand: Hand, slots: i32): Hand {
  let tiles: Tiles = 0;
  let count = 0;
  for (; slots !== 0; slots &= slots - 1) tiles = withTile(tiles, count++, tileAt(hand, ctz(slots)));
  return makeHand(tiles, count);
}

/** Makes it the current rack, unless it is already. */
export function takeUp(hand: Hand): void {
  if (makeHand(rackTiles, rackCount) !== hand) setRack((hand << 8) >> 8, sizeOf(hand));
}

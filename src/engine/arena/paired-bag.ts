import { type Random, randomInteger, seededRandom, shuffled } from '../../rules/random.ts';
import { fullBag, type TileSet } from '../../rules/tile-set.ts';
import type { Tile } from '../../rules/tiles.ts';

/** A physical tile: its identity tells it from others of the same letter. */
export interface BagTile {
  readonly tile: Tile;
}

/**
 * A shuffled bag from which two seats draw at opposite ends, so that what one draws does not depend on how many tiles
 * the other has played. Two games with the same seed then give each seat much the same tiles.
 */
export class PairedBag {
  readonly pieces: BagTile[];
  private readonly random: Random;

  constructor(tileSet: TileSet, seed: number) {
    this.random = seededRandom(seed);
    this.pieces = shuffled(
      fullBag(tileSet).map((tile) => ({ tile })),
      this.random,
    );
  }

  /** Draws a seat's next tile, and gives the number that makes the referee pick the same from its sorted bag. */
  draw(seat: number): number {
    const count = this.pieces.length;
    const [{ tile }] = this.pieces.splice(seat === 0 ? 0 : -1, 1);
    return (this.pieces.filter((other) => other.tile < tile).length + 0.5) / count;
  }

  putBack(tiles: readonly Tile[]): void {
    for (const tile of tiles) this.pieces.splice(randomInteger(this.random, this.pieces.length + 1), 0, { tile });
  }
}

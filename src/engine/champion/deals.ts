import { bagSize, type Position, unseenTiles } from '../../rules/position.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { subtractTiles, type Tile } from '../../rules/tiles.ts';

export interface Deal {
  /** The bag, with the mover's next tile first, and then the other rack. */
  readonly tiles: readonly Tile[];
  readonly chance: number;
}

/** Up to this many tiles, each order of the bag is a deal of its own. A larger bag gets one order at random. */
const MOST_ORDERED = 2;

/** Every way that the unseen tiles can lie, in a random order. */
export function listDeals(position: Position, seed: number): Deal[] {
  const size = bagSize(position);
  const unseen = unseenTiles(position);
  const pool = subtractTiles(unseen, position.racks[1]).rest;
  const bags = new Map<string, { bag: Tile[]; ways: number }>();
  let total = 0;
  const draw = (drawn: readonly number[]): void => {
    if (drawn.length < size) {
      const least = size > MOST_ORDERED ? (drawn.at(-1) ?? -1) + 1 : 0;
      for (let at = least; at < pool.length; at++) if (!drawn.includes(at)) draw([...drawn, at]);
      return;
    }
    const bag = drawn.map((at) => pool[at]);
    bags.set(bag.join(), { bag, ways: (bags.get(bag.join())?.ways ?? 0) + 1 });
    total++;
  };
  draw([]);
  const random = seededRandom(seed);
  return shuffled([...bags.values()], random).map(({ bag, ways }) => ({
    tiles: [...(size > MOST_ORDERED ? shuffled(bag, random) : bag), ...subtractTiles(unseen, bag).rest],
    chance: ways / total,
  }));
}

/**
 * Every draw of an online game follows from one secret seed. Its hash is shown from the start and the seed at the end,
 * so a player can check that no tile was chosen once the game had begun.
 */
import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import { applyEvent, type GameState, initialState } from '../rules/game-state.ts';
import type { Game, GameEvent } from '../rules/game.ts';
import { tilesUsed } from '../rules/move.ts';
import { tilesNotSeen } from '../rules/position.ts';
import { type Random, randomInteger } from '../rules/random.ts';
import { sameData } from '../rules/same-data.ts';
import { RACK_SIZE, sortTiles, type Tile } from '../rules/tiles.ts';
import type { BagProof } from './games.ts';

export function hashOfSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

/**
 * The numbers for the draw of event `index`: the first 48 bits of HMAC-SHA-256 of `takebacks:index:n`. Counting the
 * takebacks means that a move made again draws afresh, so that taking one back shows nobody the tiles to come.
 */
export function bagRandom(seed: string, takebacks: number, index: number): Random {
  const key = hexToBytes(seed);
  let count = 0;
  return () => {
    const digest = hmac(sha256, key, utf8ToBytes(`${takebacks}:${index}:${count++}`));
    return digest.subarray(0, 6).reduce((number, byte) => number * 256 + byte, 0) / 2 ** 48;
  };
}

export type BagVerdict =
  | { readonly verdict: 'fair'; readonly tiles: number }
  | { readonly verdict: 'not-revealed' | 'wrong-seed' }
  | { readonly verdict: 'wrong-draw'; readonly event: number };

/** Draws every tile of a finished game again. For the check to mean anything, `hash` is the one seen at the start. */
export function checkBag(game: Game, { hash, seed, takebacks }: BagProof): BagVerdict {
  if (seed === null) return { verdict: 'not-revealed' };
  if (!/^[\da-f]{64}$/.test(seed) || hashOfSeed(seed) !== hash) return { verdict: 'wrong-seed' };
  const deal = bagRandom(seed, 0, 0);
  let state = initialState(game);
  let tiles = 0;
  for (const [index, event] of game.events.entries()) {
    const isDeal = index < game.players.length;
    const random = isDeal ? deal : bagRandom(seed, takebacks.findLastIndex((kept) => kept <= index) + 1, index);
    const drawn = draw(state, isDeal ? RACK_SIZE : tilesToDraw(event), random);
    const agrees = isDeal
      ? event.kind === 'rack' && event.seat === index && sameData(event.rack, sortTiles(drawn))
      : event.kind !== 'rack' && !event.rack && sameData(('drawn' in event && event.drawn) || [], drawn);
    if (!agrees) return { verdict: 'wrong-draw', event: index };
    tiles += drawn.length;
    state = applyEvent(state, event);
  }
  return { verdict: 'fair', tiles };
}

function tilesToDraw(event: GameEvent): number {
  if (event.kind === 'play') return tilesUsed(event.play).length;
  return event.kind === 'exchange' ? event.count : 0;
}

function draw({ board, racks }: GameState, count: number, random: Random): Tile[] {
  const bag = tilesNotSeen(board, racks.flat());
  return Array.from({ length: Math.min(count, bag.length) }, () => bag.splice(randomInteger(random, bag.length), 1)[0]);
}

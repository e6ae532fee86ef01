/** How often each word is part of the best play, counted over games that the engine plays against itself. */
import type { Engine } from '../../engine/engine.ts';
import type { ReadData } from '../../engine/models.ts';
import { SelfPlayGame } from '../../engine/self-play.ts';
import { BlockReader, bytesOf, cellsOf, jsonBytes, jsonOf, writeBlocks } from '../../formats/blocks.ts';
import { deflated, inflated } from '../../formats/deflate.ts';
import { InputError } from '../../rules/errors.ts';
import { randomInteger, seededRandom } from '../../rules/random.ts';
import { wordsMade } from '../../rules/scoring.ts';
import { originOf } from '../../rules/tile-sets.ts';
import type { Tile } from '../../rules/tiles.ts';
import type { WordIndex } from './word-index.ts';

/** What one turn is worth. Up to six plays that tie for best, such as anagrams, share it evenly. */
export const TURN_CREDIT = 60;
const CANDIDATES = 6;

/** Plays one game of best moves against itself, and credits every word that a best play forms. */
function playForWords(engine: Engine, seed: number, credit: (word: readonly Tile[], share: number) => void): void {
  const random = seededRandom(seed);
  for (const game = new SelfPlayGame(engine.lexicon.tileSet, random); !game.isOver;) {
    const moves = engine.bestMoves(game.position, CANDIDATES);
    const best = moves.filter(({ equity }) => equity === moves[0].equity);
    for (const word of best.flatMap(({ move }) => wordsMade(game.position.board, move)))
      credit(word, TURN_CREDIT / best.length);
    game.play(best[randomInteger(random, best.length)]);
  }
}

/** A list is not ranked on fewer games than this. */
export const LEAST_GAMES = 2000;
/** The table that ships for the built-in English list, in the data folder. */
export const SHIPPED_TABLE = 'models/english.playability';

const GAMES_BETWEEN_PAUSES = 10;
const MS_BETWEEN_SAVES = 5000;

/** Where tables are kept between runs. Losing one costs only time. */
export interface TableCache {
  read(fingerprint: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  write(fingerprint: string, bytes: Uint8Array): void | Promise<void>;
}

export interface PlayOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (games: number, target: number) => void;
}

export class Playability {
  /** Game N always has the seed N, so a count that was stopped and taken up again comes out the same. */
  games = 0;
  /** By the number of each word. */
  readonly credits: Uint32Array;
  private readonly index: WordIndex;
  private readonly cache: TableCache;

  constructor(index: WordIndex, cache: TableCache) {
    this.index = index;
    this.cache = cache;
    this.credits = new Uint32Array(index.size);
  }

  /** Starts from the cached table or the one that ships, whichever is for this list and has more games. */
  static async open(index: WordIndex, cache: TableCache, readData: ReadData): Promise<Playability> {
    const table = new Playability(index, cache);
    await table.load(() => cache.read(index.fingerprint));
    if (originOf(index.lexicon.tileSet) === 'english') await table.load(() => readData(SHIPPED_TABLE));
    return table;
  }

  /** Plays on until the table has `target` games or the signal fires, pausing often and saving as it goes. */
  async playUntil(target: number, engine: Engine, { signal, onProgress }: PlayOptions = {}): Promise<void> {
    let saved = { games: this.games, at: Date.now() };
    const save = async (): Promise<void> => {
      if (this.games > saved.games) await this.cache.write(this.index.fingerprint, this.encode());
      saved = { games: this.games, at: Date.now() };
    };
    while (this.games < target && !signal?.aborted) {
      for (const end = Math.min(target, this.games + GAMES_BETWEEN_PAUSES); this.games < end; this.games++) {
        playForWords(engine, this.games, (word, share) => (this.credits[this.index.idOf(word)] += share));
      }
      onProgress?.(this.games, target);
      if (Date.now() - saved.at > MS_BETWEEN_SAVES) await save();
      await new Promise((resolve) => setTimeout(resolve));
    }
    await save();
  }

  /** It holds numbers and no words, so it is of use only beside the list that it was made from. */
  encode(): Uint8Array {
    return writeBlocks([
      ['RKPH', jsonBytes({ fingerprint: this.index.fingerprint, games: this.games })],
      ['RKPC', deflated(bytesOf(this.credits))],
    ]);
  }

  private async load(read: () => ReturnType<TableCache['read']>): Promise<void> {
    try {
      const bytes = await read();
      if (!bytes) return;
      const blocks = new BlockReader(bytes);
      const { fingerprint, games } = jsonOf<{ fingerprint: string; games: number }>(blocks.next('RKPH'));
      if (fingerprint !== this.index.fingerprint || games <= this.games) return;
      this.credits.set(cellsOf(inflated(blocks.next('RKPC'))));
      this.games = games;
    } catch (error) {
      // A table that is missing or damaged is made again.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

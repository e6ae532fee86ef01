/** The engine behind each lexicon that the library has handed out. It is made when first needed, and goes with the lexicon. */
import { type WorkerPool, ownPool } from '../engine/pool.ts';
import { Engine, type EngineOptions } from '../engine/engine.ts';
import type { Gaddag } from '../engine/gaddag.ts';
import type { Leaves } from '../lexicon/leaves.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { sameData } from '../rules/same-data.ts';
import { sameAlphabet, type TileSet } from '../rules/tile-set.ts';

/** What differs between Node and a browser. */
export interface Supplies extends Pick<EngineOptions, 'readData' | 'readNetwork'> {
  readonly leaves?: (lexicon: Lexicon) => Leaves | undefined;
  readonly gaddag?: (lexicon: Lexicon) => Gaddag;
  readonly withPool?: <T>(
    engine: Engine,
    threads: number | undefined,
    work: (pool: WorkerPool) => Promise<T>,
  ) => Promise<T>;
}

const supplies = new WeakMap<Lexicon, Supplies>();
const engines = new WeakMap<Lexicon, Engine[]>();

export function supply(lexicon: Lexicon, given: Supplies): Lexicon {
  supplies.set(lexicon, given);
  return lexicon;
}

/** A lexicon serves every tile set with its alphabet. With any other, the engine refuses the position by name. */
export function engineFor(lexicon: Lexicon, wanted: TileSet): Engine {
  const tileSet = sameAlphabet(wanted, lexicon.tileSet) ? wanted : lexicon.tileSet;
  const made = engines.get(lexicon) ?? [];
  const known = made.find((engine) => sameData(engine.lexicon.tileSet.tiles, tileSet.tiles));
  if (known) return known;
  const fitted = { ...lexicon, tileSet };
  const given = supplies.get(lexicon);
  const gaddag = made[0]?.gaddag ?? given?.gaddag?.(lexicon);
  const engine = new Engine(fitted, { ...given, leaves: given?.leaves?.(fitted), gaddag });
  engines.set(lexicon, [...made, engine]);
  return engine;
}

export function withPoolFor<T>(
  lexicon: Lexicon,
  engine: Engine,
  threads: number | undefined,
  work: (pool: WorkerPool) => Promise<T>,
): Promise<T> {
  return supplies.get(lexicon)?.withPool?.(engine, threads, work) ?? work(ownPool(engine));
}

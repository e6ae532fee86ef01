/** The engines of each lexicon. A `Lexicon` is plain data in the caller's hands, so they are kept beside it. */
import { Engine } from '../engine/engine.ts';
import type { ModelSource } from '../engine/models.ts';
import { ownPool, type WorkerPool } from '../engine/pool.ts';
import type { Lexicon } from '../lexicon/lexicon.ts';
import { sameData } from '../rules/same-data.ts';
import { sameAlphabet, type TileSet } from '../rules/tile-set.ts';

type WithPool = <T>(engine: Engine, threads: number | undefined, work: (pool: WorkerPool) => Promise<T>) => Promise<T>;

interface Runtime {
  readonly modelSource: ModelSource;
  readonly withPool: WithPool;
  /** One for each tile set, made when first needed. */
  readonly engines: Engine[];
}

const runtimes = new WeakMap<Lexicon, Runtime>();

const onThisThread: WithPool = (engine, _threads, work) => work(ownPool(engine));

/** Says where a lexicon's engines get their models and threads, which is what differs between Node and a browser. */
export function register(lexicon: Lexicon, modelSource: ModelSource, withPool = onThisThread): Runtime {
  const runtime = { modelSource, withPool, engines: [] };
  runtimes.set(lexicon, runtime);
  return runtime;
}

/** A lexicon serves every tile set with its alphabet. With any other, the engine refuses the position by name. */
export function engineFor(lexicon: Lexicon, wanted: TileSet): { engine: Engine; withPool: WithPool } {
  const { modelSource, withPool, engines } = runtimes.get(lexicon) ?? register(lexicon, {});
  const tileSet = sameAlphabet(wanted, lexicon.tileSet) ? wanted : lexicon.tileSet;
  let engine = engines.find((each) => sameData(each.lexicon.tileSet.tiles, tileSet.tiles));
  if (!engine)
    engines.push((engine = new Engine({ ...lexicon, tileSet }, { modelSource, gaddag: engines[0]?.gaddag })));
  return { engine, withPool };
}

/** One round of the engine's benchmark, the same code in Node and in a Worker. */
import { type BenchResult, runBench } from '../../src/engine/bench.ts';
import type { Engine, ReadData } from '../../src/engine/engine.ts';
import { loadEngine } from '../../src/engine/load-engine.ts';
import { decodeLexiconTransfer } from '../../src/formats/lexicon/transfer.ts';

const GAMES = 300;

let engine: Engine | undefined;

export async function runRound(readData: ReadData): Promise<BenchResult> {
  engine ??= await loadEngine(decodeLexiconTransfer(await readData('english.words')), readData);
  return runBench(engine, { games: GAMES });
}

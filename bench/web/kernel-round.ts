/** One round of the engine's benchmark, the same code in Node and in a Worker. */
import { type BenchResult, runBench } from '../../src/engine/bench.ts';
import { Engine } from '../../src/engine/engine.ts';
import { browserModels, type ReadData } from '../../src/engine/models.ts';
import { decodeLexiconTransfer } from '../../src/formats/lexicon/transfer.ts';

const GAMES = 300;

let engine: Engine | undefined;

export async function runRound(readData: ReadData): Promise<BenchResult> {
  if (!engine) {
    const lexicon = decodeLexiconTransfer(await readData('english.words'));
    engine = new Engine(lexicon, { modelSource: await browserModels(lexicon.tileSet, readData) });
  }
  return runBench(engine, { games: GAMES });
}

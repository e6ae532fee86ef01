/** One more thread of the engine. See crews.ts. */
import { expose } from 'comlink';
import { doJob } from '../../engine/crew.ts';
import { Engine, type EngineOptions } from '../../engine/engine.ts';
import { Workshop } from '../../engine/workshop.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';

export interface HelperApi {
  start(lexicon: Lexicon, parts: EngineOptions): void;
  run(name: keyof Workshop, job: unknown): unknown;
}

let workshop: Workshop;

expose({
  start(lexicon, parts) {
    workshop = new Workshop(new Engine(lexicon, parts));
  },
  run: (name, job) => doJob(workshop, name, job),
} satisfies HelperApi);

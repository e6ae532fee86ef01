/** One more thread of the engine. See pools.ts. */
import { expose } from 'comlink';
import { doJob } from '../../engine/pool.ts';
import { Engine, type EngineOptions } from '../../engine/engine.ts';
import { EngineJobs } from '../../engine/jobs.ts';
import type { Lexicon } from '../../lexicon/lexicon.ts';

export interface HelperApi {
  start(lexicon: Lexicon, parts: EngineOptions): void;
  run(name: keyof EngineJobs, job: unknown): unknown;
}

let jobs: EngineJobs;

expose({
  start(lexicon, parts) {
    jobs = new EngineJobs(new Engine(lexicon, parts));
  },
  run: (name, job) => doJob(jobs, name, job),
} satisfies HelperApi);

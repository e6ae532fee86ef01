/** A thread of the pool in pool.ts. */
import { Engine } from '../../engine/engine.ts';
import { EngineJobs } from '../../engine/jobs.ts';
import type { EngineSetup } from '../../engine/pool.ts';
import { serveJobs, type ThreadRequest } from '../../engine/threads.ts';

const serve = serveJobs(
  ({ lexicon, ...parts }: EngineSetup) => new EngineJobs(new Engine(lexicon, parts)),
  (response) => postMessage(response),
);
addEventListener('message', ({ data }: MessageEvent<ThreadRequest>) => serve(data));

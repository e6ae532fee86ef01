/** A thread of the pool in pool.ts. */
import { parentPort } from 'node:worker_threads';
import { Engine } from '../engine/engine.ts';
import type { EngineSetup } from '../engine/pool.ts';
import { serveJobs } from '../engine/threads.ts';
import { nodeModels } from './engines.ts';
import { NodeJobs } from './jobs.ts';

const serve = serveJobs(
  ({ lexicon, ...parts }: EngineSetup) => new NodeJobs(new Engine(lexicon, { ...parts, modelSource: nodeModels() })),
  (response) => parentPort?.postMessage(response),
);
parentPort?.on('message', serve);

import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { doJob } from '../engine/pool.ts';
import { Engine } from '../engine/engine.ts';
import { InputError } from '../rules/errors.ts';
import type { JobRunner, WorkerSetup } from './pool.ts';
import { nodeModels } from './engines.ts';
import { NodeJobs } from './jobs.ts';

const { lexicon, ...parts } = workerData as WorkerSetup;
const jobs = new NodeJobs(new Engine(lexicon, { ...parts, modelSource: nodeModels() }));

const run: JobRunner = async (name, job) => {
  try {
    return { result: await doJob(jobs, name, job) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: [error.code, error.message, error.details] };
  }
};
expose(run, nodeEndpoint(parentPort as MessagePort));

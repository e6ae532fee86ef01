import type { PairResult } from '../engine/arena/results.ts';
import { EngineJobs } from '../engine/jobs.ts';
import type { Arena, PairsJob } from './arena/arena.ts';

/** Adds the jobs that need files or other programs. */
export class NodeJobs extends EngineJobs {
  private arena: Arena | undefined;

  async playPairs(job: PairsJob): Promise<PairResult[]> {
    this.arena ??= new (await import('./arena/arena.ts')).Arena(this.engine);
    return this.arena.playPairs(job);
  }

  closeExternalEngines(): void {
    this.arena?.closeExternalEngines();
  }
}

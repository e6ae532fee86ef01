import type { PairResult } from '../engine/arena/results.ts';
import { Workshop } from '../engine/workshop.ts';
import type { Arena, PairsJob } from './arena/pair-jobs.ts';

/** Adds the jobs that need files or other programs. */
export class NodeWorkshop extends Workshop {
  private arena: Arena | undefined;

  async playPairs(job: PairsJob): Promise<PairResult[]> {
    this.arena ??= new (await import('./arena/pair-jobs.ts')).Arena(this.engine);
    return this.arena.playPairs(job);
  }

  dismissOutsiders(): void {
    this.arena?.dismissOutsiders();
  }
}

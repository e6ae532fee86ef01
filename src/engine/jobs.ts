import type { Move } from '../rules/move.ts';
import { solverOf, type EndgameJob, type LineJob, type Probe } from './endgame/solver.ts';
import { type InferenceJob, type Tries, tryRacks } from './champion/inference.ts';
import { type DealsJob, type DealsResult, playDeals } from './endgame/deals.ts';
import { runTrials, type TrialJob } from './champion/rollouts.ts';
import type { Engine } from './engine.ts';
import { type SampleJob, makeSamples } from './training/samples.ts';
import { sampleLeaves, type TallyJob, type Tally } from './training/leave-fitting.ts';
import { sampleOdds } from './odds.ts';

/** The jobs that one thread does with its engine. Each is short, and takes and gives plain data. */
export class EngineJobs {
  protected readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** Does what is done only once, so that it is not charged to a search's time. */
  warmUp(): void {
    this.engine.prepareToSearch();
  }

  sampleLeaves(job: TallyJob): Tally {
    return sampleLeaves(this.engine.host, job);
  }

  sampleOdds(job: TallyJob): Tally {
    return sampleOdds(this.engine.host, job);
  }

  makeSamples(job: SampleJob): Uint8Array {
    return makeSamples(this.engine, job);
  }

  runTrials(job: TrialJob): Float32Array {
    return runTrials(this.engine, job);
  }

  tryRacks(job: InferenceJob): Tries {
    return tryRacks(this.engine, job);
  }

  playDeals(job: DealsJob): DealsResult {
    return playDeals(this.engine, job);
  }

  probeEndgame(job: EndgameJob): Probe {
    return solverOf(this.engine).probe(job);
  }

  endgameLine(job: LineJob): Move[] {
    return solverOf(this.engine).line(job);
  }

  cutLexicon(job: Pick<EndgameJob, 'searchId' | 'position'>): boolean {
    return solverOf(this.engine).cutLexicon(job);
  }
}

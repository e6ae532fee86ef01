/**
 * Reviews a game in three passes: a static evaluation of every turn, a search of each with half its budget, and then
 * the other half, pooled, for the turns whose grade is still uncertain.
 */
import type { AnalysisOptions } from '../../engine/champion/types.ts';
import type { Engine } from '../../engine/engine.ts';
import { winChance } from '../../engine/odds.ts';
import { makesSlur } from '../../engine/players.ts';
import { InputError } from '../../rules/errors.ts';
import { applyEvent } from '../../rules/game-state.ts';
import { type Game, moveOf } from '../../rules/game.ts';
import { type Move, PASS } from '../../rules/move.ts';
import { bagSize } from '../../rules/position.ts';
import { mixBits } from '../../rules/random.ts';
import { costError, costOf, THRESHOLDS } from './grades.ts';
import { luckOf, type Turn, turnsOf } from './turns.ts';
import type { Review, TurnReview, Verdict } from './types.ts';
import { phoniesIn, verdictOn } from './verdict.ts';
import { type Evaluation, MoveAnalysis } from './move-analysis.ts';

/** `seconds` or `rollouts` is the budget for each turn, on average. When it is stopped it gives its results so far. */
export interface ReviewOptions extends Pick<AnalysisOptions, 'seconds' | 'rollouts' | 'seed' | 'pool' | 'signal'> {
  /** Reviews only the turn at this place among the events. */
  readonly only?: number;
  /** Recommends no move that makes a slur. */
  readonly avoidSlurs?: boolean;
  /** Called with the first results at once, and then with each improvement. */
  readonly onProgress?: (review: Review) => void;
}

/** In shares of one turn's budget. */
const FIRST_SEARCH = 0.5;
const REFINEMENT = 0.5;
/** A search that cannot be added to starts again, with this many times the budget. */
const GROWTH = 4;
/** A cost this many standard errors from the edge of its grade is settled. */
const SETTLED = 2.5;

/** Each seat's chance after a turn: from its verdict if it has one, and otherwise from the scores. */
function chancesAfter(engine: Engine, { row, seat, challenge }: Turn, verdict: Verdict | undefined): number[] {
  const { scores, bagSize: bag, turn } = challenge === 'withdrawn' ? row.before : applyEvent(row.before, row.event);
  const rough = scores.map((score, own) => {
    const lead = score - Math.max(...scores.toSpliced(own, 1));
    return own === turn && own !== seat ? winChance(engine.odds, lead, bag) : 1 - winChance(engine.odds, -lead, bag);
  });
  const own = verdict?.played.winProbability ?? rough[seat];
  const others = rough.toSpliced(seat, 1).reduce((sum, chance) => sum + chance + Number.EPSILON, 0);
  return rough.map((chance, other) => (other === seat ? own : ((1 - own) * (chance + Number.EPSILON)) / others));
}

/** One turn under review. */
class TurnAnalysis {
  private readonly engine: Engine;
  private readonly turn: Turn;
  private readonly facts: Omit<TurnReview, 'chances' | 'verdict'>;
  private readonly analysis: MoveAnalysis;
  private evaluation: Evaluation | undefined;
  private cached: TurnReview | undefined;
  private lastShare = FIRST_SEARCH;

  constructor(engine: Engine, game: Game, turn: Turn, options: ReviewOptions) {
    const { seconds, rollouts, pool, signal, avoidSlurs } = options;
    const { index, seat, position, move, challenge, unjudged, row } = turn;
    const seed = mixBits(mixBits(options.seed ?? 0) + index);
    const phonies = phoniesIn(engine, row.before.board, moveOf(row.event) ?? PASS);
    const isAcceptable = avoidSlurs ? (other: Move) => !makesSlur(position.board, other) : undefined;
    this.engine = engine;
    this.turn = turn;
    this.facts = { index, seat, phonies, challenge, unjudged, luck: luckOf(engine, turn, seed) };
    this.analysis = new MoveAnalysis(engine, position, move, { seconds, rollouts, pool, signal, seed, isAcceptable });
  }

  get isJudged(): boolean {
    return this.evaluation !== undefined;
  }

  get review(): TurnReview {
    if (this.cached) return this.cached;
    const verdict = this.evaluation && verdictOn(this.engine, this.turn, this.evaluation);
    const unjudged = verdict ? undefined : (this.turn.unjudged ?? 'irregular');
    return (this.cached = { ...this.facts, unjudged, verdict, chances: chancesAfter(this.engine, this.turn, verdict) });
  }

  /** The budget that refining it would take. */
  get nextShare(): number {
    return this.evaluation?.method === 'simulation' ? REFINEMENT : this.lastShare * GROWTH;
  }

  /** How much refining it is worth, or 0 if its grade is settled. */
  get uncertainty(): number {
    const { evaluation, turn } = this;
    if (!evaluation || evaluation.exact) return 0;
    if (evaluation.method !== 'simulation') {
      const canBeSolved = turn.position.racks.length === 2 && bagSize(turn.position) <= 2;
      // Its second try comes before all else, and any further one after.
      return canBeSolved ? (this.lastShare === FIRST_SEARCH ? Infinity : Number.EPSILON / this.lastShare) : 0;
    }
    const [cost, error] = [costOf(evaluation.loss), costError(evaluation.loss)];
    const near = (edge: number): number => {
      const distance = Math.abs(cost - edge) / error;
      return distance < SETTLED ? error * Math.exp(-(distance ** 2) / 2) : 0;
    };
    return near(THRESHOLDS.mistake) + (near(THRESHOLDS.inaccuracy) + near(THRESHOLDS.blunder)) / 4;
  }

  async evaluateStatically(): Promise<void> {
    if (this.turn.unjudged) return;
    try {
      this.take(await this.analysis.evaluateStatically());
    } catch (error) {
      // A faulty record can reach a position that no game could.
      if (!(error instanceof InputError)) throw error;
    }
  }

  async search(): Promise<void> {
    this.take(await this.analysis.search(FIRST_SEARCH));
  }

  async refine(): Promise<void> {
    this.lastShare = this.nextShare;
    this.take(await this.analysis.refine(this.lastShare));
  }

  private take(evaluation: Evaluation): void {
    this.evaluation = evaluation;
    this.cached = undefined;
  }
}

export async function reviewGame(engine: Engine, game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { only, signal, onProgress } = options;
  const turns = turnsOf(game).filter(({ index }) => index === (only ?? index));
  const analyses = turns.map((turn) => new TurnAnalysis(engine, game, turn, options));
  const review = (progress: number): Review => {
    return { lexicon: engine.lexicon.name, turns: analyses.map((each) => each.review), progress };
  };
  for (const each of analyses) await each.evaluateStatically();

  const judged = analyses.filter(({ isJudged }) => isJudged);
  let spent = 0;
  const progress = (): number => spent / Math.max(judged.length, 1);
  for (const each of judged) {
    if (signal?.aborted) break;
    onProgress?.(review(progress()));
    await each.search();
    spent += FIRST_SEARCH;
  }
  while (!signal?.aborted) {
    const open = judged.filter(({ uncertainty, nextShare }) => uncertainty > 0 && spent + nextShare <= judged.length);
    if (open.length === 0) return review(1);
    onProgress?.(review(progress()));
    const next = open.reduce((most, each) => (each.uncertainty > most.uncertainty ? each : most));
    spent += next.nextShare;
    await next.refine();
  }
  return review(Math.min(progress(), 1 - Number.EPSILON));
}

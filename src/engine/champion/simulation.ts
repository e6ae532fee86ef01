/** Tries the candidates on the same random deals, round after round, and drops those that fall out of contention. */
import { bagSize } from '../../rules/position.ts';
import { RACK_SIZE } from '../../rules/tiles.ts';
import { type WorkerPool, mapOnPool } from '../pool.ts';
import { splitRange } from '../ranges.ts';
import type { RankedMove } from '../host/moves.ts';
import { type EvaluatedMove, MAX_CANDIDATES } from '../host/host.ts';
import { type Forecast, leadOf, winChance } from '../odds.ts';
import { endingCandidate, endsGame, risksEnding, withoutRiskyExchanges } from '../scoreless-ending.ts';
import { keyOfMove, riskyCandidates, simulationCandidates, withoutRepeats } from './candidates.ts';
import type { Budget } from './time-management.ts';
import { guessRack } from './inference.ts';
import { mergeCandidates, type Prior, RolloutStats } from './rollout-stats.ts';
import type { SearchResult, SearchRequest } from './types.ts';

export const DEFAULT_PLIES = 2;
/** A candidate is dropped when it is this many standard errors behind. */
const HOPELESS = 2.3;
const LEAST_TRIALS = 12;
/** How much of the doubt about score and leave remains once the network has judged. */
const DOUBT_LEFT = 0.6;
/** For a move from outside the field, this share of its distance from the best by score and leave is in doubt too. */
const DOUBT_OF_GAP = 0.5;
/** So many points that only the rollouts count. */
const UTTER_DOUBT = 100;

/** A move that the network has not judged is placed by its equity, against the mean of those that it has. */
function priorFor(
  { engine, position }: SearchRequest,
  field: readonly (RankedMove | EvaluatedMove)[],
  outsiders: readonly RankedMove[],
): Prior {
  const bag = bagSize(position);
  const top = Math.max(...field.map(({ equity }) => equity));
  const lead = leadOf(position) + top;
  const chanceAt = (points: number): number => 1 - winChance(engine.odds, -lead - points, Math.max(bag - 4, 0));
  // Luck still to come blurs the lead, and score and leave say less and less as the bag runs out.
  const slope = (chanceAt(25) - chanceAt(-25)) / 50;
  const evaluated = field.filter((move) => 'chance' in move);
  const mean = (name: 'equity' | keyof Forecast): number =>
    evaluated.reduce((sum, move) => sum + move[name] / evaluated.length, 0);
  const moves: readonly (RankedMove | EvaluatedMove)[] = [...field, ...outsiders];
  const forecasts = moves.map((move) => {
    const points = move.equity - mean('equity');
    return 'chance' in move ? move : { chance: mean('chance') + slope * points, finalLead: mean('finalLead') + points };
  });
  const doubt = (5 + 100 / (bag + 3)) * (evaluated.length > 0 ? DOUBT_LEFT : 1);
  const doubts = moves.map(({ move, equity }, index) => {
    if (risksEnding(position, move)) return UTTER_DOUBT;
    return index < field.length ? doubt : Math.hypot(doubt, DOUBT_OF_GAP * (equity - top));
  });
  return { forecasts, slope, doubts };
}

/** Hands that finish each slice together, and the effort that cuts their slices. */
interface Team {
  readonly workers: WorkerPool;
  readonly pace: Budget;
}

/** Against the clock no worker waits for another. Fixed work must come out the same on any number, so they keep in step. */
function teamsFor({ pool, budget }: SearchRequest): Team[] {
  if (budget.isFixed || pool.length === 1) return [{ workers: pool, pace: budget }];
  return pool.map((worker) => ({ workers: [worker], pace: budget.shareOf(pool.length) }));
}

export async function simulate(request: SearchRequest): Promise<SearchResult> {
  const { position, pool, budget, seed, breadth, included, plies = DEFAULT_PLIES } = request;
  const cost = Math.max(plies, bagSize(position) < 2 * RACK_SIZE ? 4 : 0) / 2;
  const width = Math.round(Math.sqrt(budget.expected(pool.length) / cost) / 6);
  // The field is chosen, and narrowed, as if there were no added moves. Those are tried beside it on every deal.
  const added = withoutRepeats(position, [...included, ...riskyCandidates(request)]);
  const field = simulationCandidates(
    { ...request, position: withoutRiskyExchanges(position) },
    Math.min(Math.max(width, 6, breadth), 40),
  ).slice(0, MAX_CANDIDATES - added.length);
  const extras = withoutRepeats(position, [...field, ...added]).slice(field.length);
  const endings = extras.filter(({ move }) => endsGame(position, move)).map((each) => endingCandidate(position, each));
  const outsiders = extras.filter(({ move }) => !endsGame(position, move));
  const moves = [...field, ...outsiders];
  const addedKeys = new Set(added.map(({ move }) => keyOfMove(position, move)));
  const isAdded = moves.map(({ move }) => addedKeys.has(keyOfMove(position, move)));

  const stats = new RolloutStats(moves, priorFor(request, field, outsiders), field.length);
  const result = (): SearchResult => {
    const [ranking, others] = stats.candidates(leadOf(position));
    // An ending is valued on deals of its own, so its gap has the leader's error in it.
    const ended = endings.map((each) => ({
      ...each,
      winGapError: Math.hypot(each.winError, ranking[0].winError),
      spreadGapError: Math.hypot(each.spreadError, ranking[0].spreadError),
    }));
    return { method: 'simulation', candidates: mergeCandidates(ranking, [...ended, ...others]), exact: false };
  };
  const network = request.without?.includes('network-ends') ? undefined : request.network;
  const guesses = await guessRack(request);

  let running = [...moves.keys()];
  let dealt = 0;
  let trials = 0;
  function* slices(): Generator<readonly number[]> {
    do yield running;
    while (!budget.isSpent && running.length + endings.length > 1);
  }
  await mapOnPool(teamsFor(request), slices(), async ({ workers, pace }, tried) => {
    const candidates = tried.map((index) => moves[index]);
    const count = Math.ceil((pace.slice() + 1e-9) / tried.length);
    const jobs = splitRange(dealt, (dealt += count), workers.length);
    const job = { position, candidates, guesses, plies, network, seed, milliseconds: budget.sliceMs };
    const results = await Promise.all(jobs.map((range, at) => workers[at].runTrials({ ...job, ...range })));
    for (const part of results) stats.add(tried, part);
    const rollouts = results.reduce((sum, part) => sum + part.length / 2, 0);
    trials += rollouts / tried.length;
    pace.count(rollouts);

    // However close they are, the field narrows steadily, so that the last of the effort goes to the best few.
    const room = Math.ceil(field.length ** (1 - budget.progress)) + 1;
    const contends = (index: number, place: number): boolean => {
      if (place < breadth || isAdded[index] || trials < LEAST_TRIALS) return true;
      const { utility, utilityError } = stats.gap(index);
      return place < room && utility > -HOPELESS * utilityError;
    };
    const contenders = stats.rank(running.filter((index) => index < field.length)).filter(contends);
    running = running.filter((index) => index >= field.length || contenders.includes(index));
    request.report(result);
  });
  return result();
}

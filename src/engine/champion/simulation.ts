/** Tries the candidates on the same random deals, round after round, and drops those that fall out of contention. */
import { bagSize } from '../../rules/position.ts';
import { RACK_SIZE } from '../../rules/tiles.ts';
import { type Crew, shareOut } from '../crew.ts';
import { splitRange } from '../ranges.ts';
import type { RankedMove } from '../kernel-moves.ts';
import type { JudgedMove } from '../learned/judge.ts';
import { winChance } from '../odds.ts';
import { simulationCandidates } from './candidates.ts';
import type { Effort } from './effort.ts';
import { guessRack } from './inference.ts';
import { leadOf, MAX_CANDIDATES } from './rollouts.ts';
import { type Forecast, type Prior, Standings } from './standings.ts';
import type { Findings, Inquiry } from './types.ts';

export const DEFAULT_PLIES = 2;
/** A candidate is dropped when it is this many standard errors behind. */
const HOPELESS = 2.3;
const LEAST_TRIALS = 12;
/** How much of the doubt about score and leave remains once the network has judged. */
const DOUBT_LEFT = 0.6;

/** A move that the network has not judged is placed by its equity, against the mean of those that it has. */
function priorFor({ engine, position }: Inquiry, moves: readonly (RankedMove | JudgedMove)[]): Prior {
  const bag = bagSize(position);
  const lead = leadOf(position) + Math.max(...moves.map(({ equity }) => equity));
  const chanceAt = (points: number): number => 1 - winChance(engine.odds, -lead - points, Math.max(bag - 4, 0));
  // Luck still to come blurs the lead, and score and leave say less and less as the bag runs out.
  const slope = (chanceAt(25) - chanceAt(-25)) / 50;
  const judged = moves.filter((move) => 'chance' in move);
  const mean = (field: 'equity' | keyof Forecast): number =>
    judged.reduce((sum, move) => sum + move[field] / judged.length, 0);
  const forecasts = moves.map((move) => {
    const points = move.equity - mean('equity');
    return 'chance' in move ? move : { chance: mean('chance') + slope * points, finalLead: mean('finalLead') + points };
  });
  return { forecasts, slope, doubt: (5 + 100 / (bag + 3)) * (judged.length > 0 ? DOUBT_LEFT : 1) };
}

/** Hands that finish each slice together, and the effort that cuts their slices. */
interface Team {
  readonly hands: Crew;
  readonly pace: Effort;
}

/** Against the clock no hand waits for another. Fixed work must come out the same on any number, so they keep in step. */
function teamsFor({ crew, effort }: Inquiry): Team[] {
  if (effort.isFixed || crew.length === 1) return [{ hands: crew, pace: effort }];
  return crew.map((hand) => ({ hands: [hand], pace: effort.shareOf(crew.length) }));
}

export async function simulate(inquiry: Inquiry): Promise<Findings> {
  const { position, crew, effort, seed, breadth, included, plies = DEFAULT_PLIES } = inquiry;
  const cost = Math.max(plies, bagSize(position) < 2 * RACK_SIZE ? 4 : 0) / 2;
  const width = Math.round(Math.sqrt(effort.expected(crew.length) / cost) / 6);
  const moves = simulationCandidates(inquiry, Math.min(Math.max(width, 6, breadth), 40)).slice(0, MAX_CANDIDATES);
  const standings = new Standings(moves, priorFor(inquiry, moves));
  const findings = (): Findings => ({
    method: 'simulation',
    candidates: standings.candidates(leadOf(position)),
    exact: false,
  });
  const network = inquiry.without?.includes('network-ends') ? undefined : inquiry.network;
  const guesses = await guessRack(inquiry);

  let running = [...moves.keys()];
  let dealt = 0;
  let trials = 0;
  function* slices(): Generator<readonly number[]> {
    do yield running;
    while (!effort.isSpent && running.length > 1);
  }
  await shareOut(teamsFor(inquiry), slices(), async ({ hands, pace }, tried) => {
    const candidates = tried.map((index) => moves[index]);
    const count = Math.ceil((pace.slice() + 1e-9) / tried.length);
    const jobs = splitRange(dealt, (dealt += count), hands.length);
    const results = await Promise.all(
      jobs.map((range, at) => hands[at].runTrials({ position, candidates, guesses, plies, network, seed, ...range })),
    );
    for (const part of results) standings.add(tried, part);
    trials += count;
    pace.count(count * tried.length);

    // However close they are, the field narrows steadily, so that the last of the effort goes to the best few.
    const room = Math.ceil(moves.length ** (1 - effort.progress)) + 1;
    const contends = (index: number, place: number): boolean => {
      if (place < breadth || index < included.length || trials < LEAST_TRIALS) return true;
      const { merit, meritError } = standings.gap(index);
      return place < room && merit > -HOPELESS * meritError;
    };
    running = standings
      .rank(running)
      .filter(contends)
      .sort((a, b) => a - b);
    inquiry.report(findings);
  });
  return findings();
}

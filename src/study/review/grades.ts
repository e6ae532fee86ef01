/** How large a loss is, and what it is called. */
import type { Choice, Grade, Loss } from './types.ts';

/** In the middle of a level game, a point is worth about 0.4% of a win. */
const POINTS_PER_WIN = 250;
/** A loss of fewer standard errors than this may be the luck of the simulation. */
const NOISE = 2;

/** The least cost of each grade of error. */
export const THRESHOLDS = { inaccuracy: 5, mistake: 10, blunder: 25 } as const;

/**
 * Points and chances count equally, in points. Chances alone would excuse anything once a game is settled, and points
 * alone would overlook the small slip that loses it.
 */
const blend = (points: number, wins: number): number => (points + POINTS_PER_WIN * wins) / 2;

export const costOf = ({ equityLoss, winLoss }: Loss): number => blend(equityLoss, winLoss);

export const costError = ({ equityError, winError }: Loss): number => blend(equityError, winError);

export function gapBetween(best: Choice, other: Choice): Pick<Loss, 'equityLoss' | 'winLoss'> {
  return {
    equityLoss: Math.max(best.spread - other.spread, 0),
    winLoss: Math.max(best.winProbability - other.winProbability, 0),
  };
}

export const isBeyondNoise = (loss: Loss): boolean => costOf(loss) > NOISE * costError(loss);

/** Any loss that is proved is at least an inaccuracy. */
export function gradeOf(loss: Loss, exact: boolean): Grade {
  const cost = costOf(loss);
  if (cost === 0) return 'best';
  if (!isBeyondNoise(loss)) return 'good';
  if (cost >= THRESHOLDS.blunder) return 'blunder';
  if (cost >= THRESHOLDS.mistake) return 'mistake';
  return exact || cost >= THRESHOLDS.inaccuracy ? 'inaccuracy' : 'good';
}

export const isMistake = (grade: Grade | undefined): boolean => grade === 'mistake' || grade === 'blunder';

export const isError = (grade: Grade | undefined): boolean => grade === 'inaccuracy' || isMistake(grade);

/** From 1 for the best move, falling by a factor of e with each blunder's worth of cost. */
export const accuracyOf = (loss: Loss): number => Math.exp(-costOf(loss) / THRESHOLDS.blunder);

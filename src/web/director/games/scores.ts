import { MAX_GAME_SCORE } from '../../../tournament/division.ts';

export function parseScore(text: string): number | undefined {
  const score = text.normalize('NFKC').trim().replace('−', '-');
  return /^-?\d+$/.test(score) && Math.abs(Number(score)) <= MAX_GAME_SCORE ? Number(score) + 0 : undefined;
}

/** Why scores may have been mistyped: a digit too few or too many, or the same number twice. */
export function doubtAbout(scores: readonly number[]): 'low' | 'high' | 'tie' | undefined {
  if (scores.some((score) => score > 750)) return 'high';
  if (scores.some((score) => score < 100)) return 'low';
  return scores[0] === scores[1] ? 'tie' : undefined;
}

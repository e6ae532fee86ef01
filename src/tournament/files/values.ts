/** The numbers in a file of results, and its refusals. */
import { InputError, quote } from '../../rules/errors.ts';
import { MAX_GAME_SCORE, MAX_ROUNDS } from '../division.ts';

/** A spreadsheet may give a whole number decimals, a separator, an exponent, a typeset minus, or brackets for a minus. */
export function wholeNumberOf(text: string): number {
  const plain = text
    .normalize('NFKC')
    .replace(/^\((.*)\)$/, '-$1')
    .replace(/^[−–]/, '-')
    .replace(/(?<=^[+-]?[1-9])[,.\s'](?=\d{3}(?:[.,]\d+)?$)(?!000$)/, '')
    .replace(',', '.');
  const number = /^[+-]?\d[\d.]*(?:e[+-]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isInteger(number) ? number + 0 : Number.NaN;
}

export function parseScore(text: string): number {
  const score = wholeNumberOf(text);
  if (Math.abs(score) <= MAX_GAME_SCORE) return score;
  throw new InputError('bad-score', `the score ${quote(text)} should be a whole number`, { text: text.slice(0, 60) });
}

export function checkRoundNumber(round: number, text = String(round)): number {
  if (Number.isInteger(round) && round <= MAX_ROUNDS) return round;
  const details = { text: text.slice(0, 60), limit: MAX_ROUNDS };
  throw new InputError('bad-round', `the round ${quote(text)} should be a number from 1 to ${MAX_ROUNDS}`, details);
}

export function contradiction(player: string, round: number, reason: string): never {
  throw new InputError('contradictory-results', `in round ${round}, ${quote(player)} ${reason}`, { player, round });
}

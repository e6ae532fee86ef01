/** The round of a quiz that is under way, kept so that the next run can finish it. */
import { existsSync } from 'node:fs';
import { InputError } from '../../rules/errors.ts';
import { checkRound, isOver, type Round, ROUND_VERSION } from '../../study/quiz/round.ts';
import { homePath, readBytes, writeAtomically } from '../files.ts';

const roundPath = (): string => homePath('study', 'round.json');

export function saveRound(round: Round): void {
  writeAtomically(roundPath(), JSON.stringify({ version: ROUND_VERSION, round }));
}

/** The answers are in the cards' own file, so a round that cannot be read is only dropped. */
export function unfinishedRound(): Round | undefined {
  if (!existsSync(roundPath())) return undefined;
  const text = new TextDecoder().decode(readBytes(roundPath(), Infinity));
  try {
    const { version, round } = JSON.parse(text) as { version: number; round: Round };
    checkRound(round);
    return version === ROUND_VERSION && !isOver(round) ? round : undefined;
  } catch (error) {
    if (error instanceof InputError || error instanceof SyntaxError || error instanceof TypeError) return undefined;
    throw error;
  }
}

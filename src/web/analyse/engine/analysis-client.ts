import type { Board } from '../../../rules/board.ts';
import type { Move } from '../../../rules/move.ts';
import { wordsMade } from '../../../rules/scoring.ts';
import { spellWord } from '../../../rules/tile-text.ts';
import { words, workerService } from '../../worker/client.ts';
import type { service } from './analysis.service.ts';

export const analysisService = workerService<typeof service>('analysis');

/** The words that a move makes and a list lacks, spelled out. */
export async function phoniesOf(list: string, board: Board, move: Move): Promise<string[]> {
  if (move.kind !== 'play') return [];
  const phonies = await words.invalid(list, board.tileSet, wordsMade(board, move));
  return phonies.map((word) => spellWord(board.tileSet, word));
}

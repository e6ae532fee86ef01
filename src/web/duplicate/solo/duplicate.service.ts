import { masterGame } from '../../../duplicate/master-game.ts';
import { type DuplicateRound, positionOf, scoreDuplicatePlay } from '../../../duplicate/round.ts';
import { hasWord } from '../../../lexicon/lexicon.ts';
import type { Board } from '../../../rules/board.ts';
import type { Layout } from '../../../rules/layout.ts';
import type { Play } from '../../../rules/move.ts';
import { seededRandom } from '../../../rules/random.ts';
import { sameData } from '../../../rules/same-data.ts';
import { wordsFormed } from '../../../rules/scoring.ts';
import { letterOf } from '../../../rules/tiles.ts';
import { displayWord } from '../../board/input/draft-play.ts';
import { openEngine } from '../../worker/engines.ts';
import { openLexicon } from '../../worker/lexicons.ts';
import type { Answer } from '../round/answers.ts';

export const service = {
  async draw(list: string, layout: Layout, seed: number): Promise<DuplicateRound[]> {
    return masterGame(await openEngine(list), layout, seededRandom(seed));
  },

  /** The list may have changed since the game was drawn. The top play stands all the same, and nothing outscores it. */
  async judge(list: string, board: Board, round: DuplicateRound, play: Play): Promise<Answer> {
    if (sameData(play, round.play)) return { play, score: round.score };
    const lexicon = await openLexicon(list, board.tileSet);
    const score = Math.min(round.score, scoreDuplicatePlay(lexicon, positionOf(board, round.rack), play));
    const phonies = wordsFormed(board, play)
      .filter(({ tiles }) => !hasWord(lexicon, tiles))
      .map(({ tiles }) => displayWord(board.tileSet, tiles.map(letterOf)));
    return { play, score, phonies };
  },
};

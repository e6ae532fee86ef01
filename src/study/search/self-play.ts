import type { Engine } from '../../engine/engine.ts';
import { emptyBoard } from '../../rules/board.ts';
import { getLayout } from '../../rules/layout.ts';
import { applyPlay, tilesUsed } from '../../rules/move.ts';
import { defaultPlayRules } from '../../rules/position.ts';
import { seededRandom, shuffled } from '../../rules/random.ts';
import { wordsFormed } from '../../rules/scoring.ts';
import { fullBag } from '../../rules/tile-set.ts';
import { RACK_SIZE, type Tile } from '../../rules/tiles.ts';

/** What one turn is worth. Up to six plays that tie for best, such as anagrams, share it evenly. */
export const TURN_CREDIT = 60;
const CANDIDATES = 6;

/** Plays one game of best moves against itself, and credits every word that a best play forms. */
export function playForWords(
  engine: Engine,
  seed: number,
  credit: (word: readonly Tile[], share: number) => void,
): void {
  const { tileSet } = engine.lexicon;
  const random = seededRandom(seed);
  const rules = defaultPlayRules(tileSet);
  let bag = shuffled(fullBag(tileSet), random);
  let board = emptyBoard(getLayout('standard'), tileSet);
  let racks = [bag.splice(0, RACK_SIZE), bag.splice(0, RACK_SIZE)];
  for (let scorelessTurns = 0; scorelessTurns < rules.scorelessLimit && racks.every((rack) => rack.length > 0);) {
    const moves = engine.bestMoves({ board, racks, scores: [0, 0], scorelessTurns, rules }, CANDIDATES);
    const best = moves.filter(({ equity }) => equity === moves[0].equity);
    for (const { move } of best) {
      if (move.kind !== 'play') continue;
      for (const { tiles } of wordsFormed(board, move)) credit(tiles, TURN_CREDIT / best.length);
    }
    const { move, leave } = best[Math.floor(random() * best.length)];
    racks = [racks[1], [...leave, ...bag.splice(0, RACK_SIZE - leave.length)]];
    if (move.kind === 'exchange') bag = shuffled([...bag, ...tilesUsed(move)], random);
    if (move.kind === 'play') board = applyPlay(board, move);
    scorelessTurns = move.kind === 'play' ? 0 : scorelessTurns + 1;
  }
}

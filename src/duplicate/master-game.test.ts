import { expect, test } from 'vitest';
import { parseMove } from '../formats/notation.ts';
import { openEngine } from '../node/engines.ts';
import { openLexicon } from '../node/lexicon/open.ts';
import { emptyBoard } from '../rules/board.ts';
import { getLayout } from '../rules/layout.ts';
import { tilesUsed } from '../rules/move.ts';
import { tilesNotSeen } from '../rules/position.ts';
import { seededRandom } from '../rules/random.ts';
import { formatTiles, parseRack } from '../rules/tile-text.ts';
import { subtractTiles } from '../rules/tiles.ts';
import { masterGame } from './master-game.ts';
import { boardAfter, positionOf, scoreDuplicatePlay } from './round.ts';

const lexicon = await openLexicon();
const engine = openEngine(lexicon);
const empty = emptyBoard(getLayout('standard'), lexicon.tileSet);

function hasEach(tiles, least) {
  const count = (letters) => formatTiles(lexicon.tileSet, tiles).match(letters)?.length ?? 0;
  return tiles.length >= 2 * least && count(/[AEIOUY?]/g) >= least && count(/[^AEIOU]/g) >= least;
}

test('a master game follows the rules of drawing and of ending', () => {
  let redraws = 0;
  for (let seed = 0; seed < 15; seed++) {
    const rounds = masterGame(engine, empty.layout, seededRandom(seed));
    for (const [index, { rack, kept, redrawn, play, score }] of rounds.entries()) {
      const board = boardAfter(empty, rounds.slice(0, index));
      const remaining = tilesNotSeen(board, []);
      expect(rack.length).toBe(Math.min(7, remaining.length));
      expect(hasEach(rack, index < 15 && hasEach(remaining, 2) ? 2 : 1)).toBe(true);
      const left = index > 0 ? subtractTiles(rounds[index - 1].rack, tilesUsed(rounds[index - 1].play)).rest : [];
      expect([kept, subtractTiles(rack, kept).missing]).toEqual([redrawn ? [] : left, []]);
      const position = positionOf(board, rack);
      expect([
        scoreDuplicatePlay(lexicon, position, play),
        engine.rankMoves(position, { sort: 'score', top: 1 }).moves[0].score,
      ]).toEqual([score, score]);
      redraws += Number(redrawn);
    }
    const board = boardAfter(empty, rounds);
    const rest = tilesNotSeen(board, []);
    expect(!hasEach(rest, 1) || engine.rankMoves(positionOf(board, rest)).count === 0).toBe(true);
  }
  expect(redraws).toBeGreaterThan(0);
});

test('a wrong word scores nothing, and the first word scores as at its best place', () => {
  const position = positionOf(empty, parseRack(lexicon.tileSet, 'EBRAZST'));
  const score = (text) => scoreDuplicatePlay(lexicon, position, parseMove(empty, text));
  expect(['8D ZEBRA', '8H ZEBRA', 'H7 ZEBRA', '8H ZERBA'].map(score)).toEqual([52, 52, 52, 0]);
  expect(() => score('8H QI')).toThrow(/lacks/);
});

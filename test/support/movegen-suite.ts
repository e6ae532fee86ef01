import { describe, expect, it } from 'vitest';
import { ALPHABETS } from './games.ts';
import { keyOfPlay, randomWorld, slowPlays } from './slow-plays.ts';
import { emptyLeaves } from '../../src/lexicon/leaves.ts';
import { emptyBoard, withTiles } from '../../src/rules/board.ts';
import { applyPlay } from '../../src/rules/move.ts';
import { randomInteger, shuffled } from '../../src/rules/random.ts';
import { BLANK } from '../../src/rules/tiles.ts';
import { Engine } from '../../src/engine/engine.ts';

const named = (name) => ALPHABETS.find((tileSet) => tileSet.name === name);

function randomLeaves(tileSet, random) {
  const leaves = emptyLeaves(tileSet, 2, true);
  for (let index = 1; index < leaves.values.length; index++) leaves.values[index] = randomInteger(random, 600) - 300;
  return leaves;
}

/** Compares the kernel with the slow generator on made-up games. Each case is an alphabet and a size of board. */
export function describeMoveGeneration(cases) {
  describe('against the slow generator', () => {
    it.each(cases)('finds the same plays with the %s tiles on a board of %i', (name, size) => {
      let compared = 0;
      for (let seed = 0; seed < 3; seed++) {
        const tileSet = named(name);
        const { random, words, layout, rules, draw, lexicon } = randomWorld(seed, {
          tileSet,
          size,
          wordCount: 70,
          longest: Math.min(size, 9),
        });
        const engine = new Engine(lexicon, { leaves: randomLeaves(tileSet, random) });
        let board = emptyBoard(layout, tileSet);
        for (let turn = 0; turn < 8; turn++) {
          const blanks = Array(turn % 4 === 3 ? 1 + randomInteger(random, 3) : 0).fill(BLANK);
          const rack = [...blanks, ...draw(7)].slice(0, turn === 5 ? 2 : 7);
          const position = { board, racks: [rack, []], scores: [0, 0], scorelessTurns: 0, rules };
          const slow = slowPlays(words, position);
          const ranked = engine.rankMoves(position).moves;
          const plays = ranked.filter(({ move }) => move.kind === 'play');
          const listed = (moves) => moves.map(({ move, score }) => `${keyOfPlay(move)} ${score}`).sort();
          expect(listed(plays)).toEqual(listed([...slow.values()]));

          const best = engine.bestMoves(position, 5);
          for (const found of best) expect(ranked).toContainEqual(found);
          // Plays that differ only in which letter is the blank may be listed once, so then only the first is sure.
          const sure = (moves) => moves.slice(0, rack.includes(BLANK) ? 1 : best.length).map(({ equity }) => equity);
          expect(sure(best)).toEqual(sure(ranked));

          compared += plays.length;
          if (plays.length > 0) board = applyPlay(board, shuffled(plays, random)[0].move);
          // A stray tile makes runs that are no words, as a phony left standing does.
          const stray = { row: randomInteger(random, size), column: randomInteger(random, size), tile: 1 };
          if (turn === 4) board = withTiles(board, [stray]);
        }
      }
      expect(compared).toBeGreaterThan(50);
    });
  });
}

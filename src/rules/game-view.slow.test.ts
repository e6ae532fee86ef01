import { expect, it } from 'vitest';
import { randomGame } from '../../test/support/random-games.ts';
import { gameState } from './game-state.ts';
import { moverPosition, scoreSheet, viewOf } from './game-view.ts';
import { tilesUsed } from './move.ts';
import { bagSize } from './position.ts';
import { restoreGame } from './stored-game.ts';
import { subtractTiles } from './tiles.ts';

it('gives every viewer the true public state and no tile that the table has not shown', () => {
  for (let seed = 0; seed < 28; seed++) {
    const steps = randomGame(seed);
    expect(viewOf(steps.at(-1))).toBe(steps.at(-1));
    for (const game of steps.slice(0, -1).filter((_, step) => step % 5 === seed % 5)) {
      const { racks, ...whole } = gameState(game);
      expect(bagSize(moverPosition(game))).toBe(whole.bagSize);
      for (const viewer of [undefined, ...game.players.keys()]) {
        const view = restoreGame(JSON.parse(JSON.stringify(viewOf(game, viewer))));
        const { racks: known, ...seen } = gameState(view);
        expect(JSON.stringify({ ...seen, lastPlay: seen.lastPlay?.play })).toBe(
          JSON.stringify({ ...whole, lastPlay: whole.lastPlay?.play }),
        );
        const others = view.events.filter(({ seat }) => seat !== viewer);
        expect(others.flatMap(({ rack = [], drawn = [], tiles = [] }) => [...rack, ...drawn, ...tiles])).toEqual([]);
        for (const [seat, rack] of known.entries()) {
          const shown = scoreSheet(game).flatMap(({ event, before }) =>
            event.kind === 'withdrawal' && event.seat === seat ? tilesUsed(before.lastPlay.play) : [],
          );
          expect(subtractTiles(racks[seat], rack).missing).toEqual([]);
          expect(
            seat === viewer ? subtractTiles(rack, racks[seat]).missing : subtractTiles(shown, rack).missing,
          ).toEqual([]);
        }
      }
    }
  }
});

/** Analyses that are made as on the analysis board. */
import { formatGcg } from '../../src/formats/gcg/format.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { createGame } from '../../src/rules/game.ts';
import { formatTiles, parseRack } from '../../src/rules/tile-text.ts';
import { lineOf, positionAt, cursorAt } from '../../src/web/analyse/model/analysis.ts';
import { enter, setRack } from '../../src/web/analyse/model/edits.ts';
import { parseEntry } from '../../src/web/analyse/model/moves.ts';
import { playersFor } from './games.ts';

export const cursorOf = (game, at = 0) => cursorAt({ game, variations: [] }, { at });
export const empty = (setup = {}) =>
  cursorOf(createGame({ players: playersFor(2), rules: { challenge: 'double' }, ...setup }));
export const line = ({ analysis, variation }) => lineOf(analysis, variation);
export const goTo = ({ analysis }, at, variation) => cursorAt(analysis, { at, variation });
export const racks = (cursor) =>
  positionAt(line(cursor), cursor.at).racks.map((rack) => formatTiles(line(cursor).tileSet, rack));
export const sheet = (game) =>
  formatGcg(game)
    .split('\n')
    .filter((text) => text.startsWith('>'));

/** A step is a move as it is typed, `=RACK`, or an entry. */
export function type(cursor, ...steps) {
  return steps.reduce((now, step) => {
    const { board, turn } = gameState(line(now), now.at);
    if (typeof step !== 'string') return enter(now, step);
    return step.startsWith('=')
      ? setRack(now, turn, parseRack(board.tileSet, step.slice(1)))
      : enter(now, parseEntry(board, step));
  }, cursor);
}

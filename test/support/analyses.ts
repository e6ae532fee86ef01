/** Analyses that are made as on the analysis board. */
import { formatGcg } from '../../src/formats/gcg/format.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { createGame } from '../../src/rules/game.ts';
import { formatTiles, parseRack } from '../../src/rules/tile-text.ts';
import { lineOf, positionAt, visitAt } from '../../src/web/analyse/model/analysis.ts';
import { enter, setRack } from '../../src/web/analyse/model/edits.ts';
import { parseEntry } from '../../src/web/analyse/model/moves.ts';
import { playersFor } from './games.ts';

export const visitOf = (game, at = 0) => visitAt({ game, variations: [] }, { at });
export const empty = (setup = {}) =>
  visitOf(createGame({ players: playersFor(2), rules: { challenge: 'double' }, ...setup }));
export const line = ({ analysis, variation }) => lineOf(analysis, variation);
export const goTo = ({ analysis }, at, variation) => visitAt(analysis, { at, variation });
export const racks = (visit) =>
  positionAt(line(visit), visit.at).racks.map((rack) => formatTiles(line(visit).tileSet, rack));
export const sheet = (game) =>
  formatGcg(game)
    .split('\n')
    .filter((text) => text.startsWith('>'));

/** A step is a move as it is typed, `=RACK`, or an entry. */
export function type(visit, ...steps) {
  return steps.reduce((now, step) => {
    const { board, turn } = gameState(line(now), now.at);
    if (typeof step !== 'string') return enter(now, step);
    return step.startsWith('=')
      ? setRack(now, turn, parseRack(board.tileSet, step.slice(1)))
      : enter(now, parseEntry(board, step));
  }, visit);
}

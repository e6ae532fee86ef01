/** Analyses that are made as on the analysis board. */
import { formatGcg } from '../../src/formats/gcg/format.ts';
import { gameState } from '../../src/rules/game-state.ts';
import { createGame } from '../../src/rules/game.ts';
import { formatTiles, parseRack } from '../../src/rules/tile-text.ts';
import { cursorAt, isChosen, lineOf, positionAt } from '../../src/web/analyse/model/analysis.ts';
import { deleteTurn, insertTurn } from '../../src/web/analyse/model/corrections.ts';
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

export const turns = (cursor) =>
  [...line(cursor).events.keys()].filter((index) => isChosen(line(cursor).events[index]));

export function typed(cursor, index, move, rack = '') {
  const { board } = gameState(line(cursor), index);
  return { entry: parseEntry(board, move), rack: parseRack(board.tileSet, rack) };
}

/** These count turns from 0. */
export const insert = (cursor, turn, ...text) =>
  insertTurn(cursor, turns(cursor)[turn], typed(cursor, turns(cursor)[turn], ...text));
export const remove = (cursor, turn) => deleteTurn(cursor, turns(cursor)[turn]);
